// Drop boxes, balls and a chain into a bin.

#include <box2d/box2d.h>

int
main ()
{
  b2World world ({ 0, -10 });
  b2BodyDef definition;
  b2Body *ground = world.CreateBody (&definition), *previous = ground;
  const b2Vec2 bin[] = { { -14, 60 }, { -10, 0 }, { 10, 0 }, { 14, 60 } };
  for (int i = 0; i < 3; i++)
    {
      b2EdgeShape wall;
      wall.SetTwoSided (bin[i], bin[i + 1]);
      ground->CreateFixture (&wall, 0);
    }
  b2PolygonShape box;
  box.SetAsBox (0.5, 0.3);
  b2CircleShape ball;
  ball.m_radius = 0.4;
  definition.type = b2_dynamicBody;
  for (int i = 0; i < 300; i++)
    {
      definition.position.Set (i % 15 * 1.2 - 9 + i * 0.002, 8 + i / 15 * 1.5);
      b2Body *body = world.CreateBody (&definition);
      body->CreateFixture (i % 3 ? static_cast<b2Shape *> (&box) : &ball, 1);
      if (i < 10)
        {
          b2RevoluteJointDef joint;
          joint.Initialize (previous, body,
                            definition.position - b2Vec2 (0.6, 0));
          world.CreateJoint (&joint);
          previous = body;
        }
    }
  for (int step = 0; step < 600; step++)
    world.Step (1.0 / 60, 8, 3);
}
