// Drop assorted bodies and jointed chains on a hilly mesh, and probe the heap
// with rays and sweeps.

#include <btBulletDynamicsCommon.h>

#include <cstdio>
#include <cstdlib>

static btVector3
random_point (float reach)
{
  btVector3 point;
  for (int axis = 0; axis < 3; axis++)
    point[axis] = reach * (2 * drand48 () - 1);
  return point;
}

static btVector3
ground (int x, int z)
{
  return btVector3 (x, btSin (x * 0.4f) * btCos (z * 0.3f), z);
}

static btCollisionShape *
make_terrain ()
{
  btTriangleMesh *mesh = new btTriangleMesh;
  for (int x = -30; x < 30; x++)
    for (int z = -30; z < 30; z++)
      {
        btVector3 left = ground (x, z + 1), right = ground (x + 1, z);
        mesh->addTriangle (ground (x, z), left, right);
        mesh->addTriangle (right, left, ground (x + 1, z + 1));
      }
  return new btBvhTriangleMeshShape (mesh, true);
}

static btTransform
at (const btVector3 &place)
{
  return btTransform (btQuaternion::getIdentity (), place);
}

static btCollisionShape *
make_shape (int kind)
{
  switch (kind)
    {
    case 0:
      return new btSphereShape (0.5);
    case 1:
      return new btCapsuleShape (0.3, 0.8);
    case 2:
      return new btCylinderShape (btVector3 (0.5, 0.4, 0.5));
    case 3:
      return new btConeShape (0.5, 1);
    case 4:
      {
        btConvexHullShape *rock = new btConvexHullShape;
        for (int i = 0; i < 40; i++)
          rock->addPoint (random_point (0.6));
        rock->optimizeConvexHull ();
        rock->initializePolyhedralFeatures ();
        return rock;
      }
    case 5:
      {
        btCompoundShape *clump = new btCompoundShape;
        for (int i = 0; i < 3; i++)
          clump->addChildShape (at (random_point (0.5)), make_shape (i * 6));
        return clump;
      }
    default:
      return new btBoxShape (btVector3 (0.5, 0.3, 0.4));
    }
}

static btRigidBody *
add_body (btDynamicsWorld &world, btCollisionShape *shape, float mass,
          const btVector3 &place)
{
  btVector3 inertia (0, 0, 0);
  if (mass > 0)
    shape->calculateLocalInertia (mass, inertia);
  btRigidBody *body = new btRigidBody (
      mass, new btDefaultMotionState (at (place)), shape, inertia);
  world.addRigidBody (body);
  return body;
}

static btTypedConstraint *
make_joint (int kind, btRigidBody &lower, btRigidBody &upper)
{
  btVector3 half (0, 0.7, 0);
  if (kind == 0)
    return new btPoint2PointConstraint (lower, upper, half, -half);
  if (kind == 1)
    {
      auto *knee = new btHingeConstraint (lower, upper, at (half), at (-half));
      knee->setLimit (0, 2);
      return knee;
    }
  if (kind == 2)
    {
      auto *hip
          = new btConeTwistConstraint (lower, upper, at (half), at (-half));
      hip->setLimit (0.8, 0.5, 0.3);
      return hip;
    }
  if (kind == 3)
    return new btSliderConstraint (lower, upper, at (half), at (-half), true);
  return new btGeneric6DofSpring2Constraint (lower, upper, at (half),
                                             at (-half));
}

int
main ()
{
  auto *setup = new btDefaultCollisionConfiguration;
  btDynamicsWorld &world = *new btDiscreteDynamicsWorld (
      new btCollisionDispatcher (setup), new btDbvtBroadphase,
      new btSequentialImpulseConstraintSolver, setup);
  add_body (world, make_terrain (), 0, btVector3 (0, 0, 0));
  for (int pile = 0; pile < 30; pile++)
    {
      btVector3 place = random_point (8);
      btRigidBody *below = nullptr;
      for (int level = 0; level < 6; level++)
        {
          place.setY (3 + pile % 3 * 9 + 1.4 * level);
          btRigidBody *body
              = add_body (world, make_shape (lrand48 () % 8), 1, place);
          if (below && pile % 4 == 0)
            world.addConstraint (make_joint (level - 1, *below, *body), true);
          below = body;
        }
    }
  btSphereShape probe (0.4);
  int hits = 0;
  for (int frame = 0; frame < 400; frame++)
    {
      world.stepSimulation (1 / 60.f);
      btVector3 from (0, 12, 0), to = random_point (12);
      btCollisionWorld::ClosestRayResultCallback ray (from, to);
      btCollisionWorld::ClosestConvexResultCallback sweep (from, to);
      world.rayTest (from, to, ray);
      world.convexSweepTest (&probe, at (from), at (to), sweep);
      hits += ray.hasHit () + sweep.hasHit ();
    }
  std::printf ("%d hits\n", hits);
}
