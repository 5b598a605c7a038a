// Build a navigation mesh for the Wavefront model on the input, plan routes on
// it, and steer a crowd across it.

#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <vector>

static const float cell = 0.25f, layer = 0.2f;
static const int height = 10, climb = 4, radius = 2;
static std::vector<float> vertices;
static std::vector<int> triangles;

static void
require (bool success)
{
  if (!success)
    std::exit (1);
}

static void
read_model ()
{
  for (std::string line, word; std::getline (std::cin, line);)
    {
      std::istringstream fields (line);
      std::vector<int> face;
      if (fields >> word && word == "v")
        for (float value; fields >> value;)
          vertices.push_back (value);
      else if (word == "f")
        while (fields >> word)
          face.push_back (std::stoi (word) - 1);
      for (size_t i = 2; i < face.size (); i++)
        triangles.insert (triangles.end (), { face[0], face[i - 1], face[i] });
    }
}

static void
find_regions (rcContext *context, rcCompactHeightfield &open)
{
  int points = vertices.size () / 3, faces = triangles.size () / 3, x, z;
  float low[3], high[3];
  rcCalcBounds (vertices.data (), points, low, high);
  rcCalcGridSize (low, high, cell, &x, &z);
  rcHeightfield solid;
  require (rcCreateHeightfield (context, solid, x, z, low, high, cell, layer));
  std::vector<unsigned char> areas (faces);
  rcMarkWalkableTriangles (context, 45, vertices.data (), points,
                           triangles.data (), faces, areas.data ());
  rcRasterizeTriangles (context, vertices.data (), points, triangles.data (),
                        areas.data (), faces, solid, climb);
  rcFilterLowHangingWalkableObstacles (context, climb, solid);
  rcFilterLedgeSpans (context, height, climb, solid);
  rcFilterWalkableLowHeightSpans (context, height, solid);
  require (rcBuildCompactHeightfield (context, height, climb, solid, open)
           && rcErodeWalkableArea (context, radius, open)
           && rcBuildDistanceField (context, open)
           && rcBuildRegions (context, open, 0, 64, 400));
}

static void
build_mesh (dtNavMesh &mesh)
{
  rcContext context;
  rcCompactHeightfield &open = *rcAllocCompactHeightfield ();
  rcContourSet &outlines = *rcAllocContourSet ();
  rcPolyMesh &coarse = *rcAllocPolyMesh ();
  rcPolyMeshDetail &fine = *rcAllocPolyMeshDetail ();
  find_regions (&context, open);
  require (
      rcBuildContours (&context, open, 1.3f, 40, outlines)
      && rcBuildPolyMesh (&context, outlines, 6, coarse)
      && rcBuildPolyMeshDetail (&context, coarse, open, 1.5f, layer, fine));
  std::fill_n (coarse.flags, coarse.npolys, 1);

  dtNavMeshCreateParams tile = {};
  tile.verts = coarse.verts, tile.vertCount = coarse.nverts;
  tile.polys = coarse.polys, tile.polyCount = coarse.npolys;
  tile.polyAreas = coarse.areas, tile.polyFlags = coarse.flags;
  tile.detailVerts = fine.verts, tile.detailVertsCount = fine.nverts;
  tile.detailTris = fine.tris, tile.detailTriCount = fine.ntris;
  tile.detailMeshes = fine.meshes, tile.nvp = coarse.nvp;
  tile.cs = cell, tile.ch = layer, tile.buildBvTree = true;
  tile.walkableClimb = climb * layer;
  rcVcopy (tile.bmin, coarse.bmin);
  rcVcopy (tile.bmax, coarse.bmax);
  unsigned char *data;
  int size;
  require (dtCreateNavMeshData (&tile, &data, &size)
           && dtStatusSucceed (mesh.init (data, size, DT_TILE_FREE_DATA)));
}

struct place
{
  dtPolyRef polygon;
  float point[3];
};

static const dtQueryFilter anywhere;

static place
random_place (const dtNavMeshQuery &query)
{
  place found;
  auto draw = [] { return float (drand48 ()); };
  require (dtStatusSucceed (
      query.findRandomPoint (&anywhere, draw, &found.polygon, found.point)));
  return found;
}

static void
plan_route (const dtNavMeshQuery &query)
{
  place from = random_place (query), to = random_place (query);
  dtPolyRef path[256];
  float corners[3 * 64], reach, normal[3];
  int length, turns;
  query.findPath (from.polygon, to.polygon, from.point, to.point, &anywhere,
                  path, &length, 256);
  query.findStraightPath (from.point, to.point, path, length, corners, nullptr,
                          nullptr, &turns, 64);
  query.raycast (from.polygon, from.point, to.point, &anywhere, &reach, normal,
                 path, &length, 256);
  query.findDistanceToWall (to.polygon, to.point, 10, &anywhere, &reach,
                            corners, normal);
}

int
main ()
{
  read_model ();
  dtNavMesh mesh;
  build_mesh (mesh);
  const int people = 50;
  dtCrowd crowd;
  dtNavMeshQuery query;
  require (crowd.init (people, 0.5f, &mesh)
           && dtStatusSucceed (query.init (&mesh, 2048)));
  dtCrowdAgentParams walker = {};
  walker.radius = 0.5f, walker.height = 2;
  walker.maxSpeed = 3, walker.maxAcceleration = 8;
  walker.collisionQueryRange = 6, walker.pathOptimizationRange = 15;
  walker.separationWeight = 1;
  walker.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE
                       | DT_CROWD_SEPARATION | DT_CROWD_OPTIMIZE_VIS
                       | DT_CROWD_OPTIMIZE_TOPO;
  for (int i = 0; i < people; i++)
    crowd.addAgent (random_place (query).point, &walker);
  for (int tick = 0; tick < 600; tick++)
    {
      place goal = random_place (query);
      if (tick % 3 == 0)
        crowd.requestMoveTarget (tick / 3 % people, goal.polygon, goal.point);
      crowd.update (0.1f, nullptr);
      plan_route (query);
    }
}
