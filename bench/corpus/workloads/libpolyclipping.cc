// Combine and offset overlapping irregular polygons.

#include <clipper.hpp>

#include <cmath>
#include <cstdlib>

using namespace ClipperLib;

static Paths
blobs ()
{
  Paths paths (60);
  for (Path &path : paths)
    {
      int x = std::rand () % 20000, y = std::rand () % 20000;
      for (double angle = 0; angle < 6.2; angle += 0.15)
        {
          int radius = 1000 + std::rand () % 600;
          path << IntPoint (x + radius * std::cos (angle),
                            y + radius * std::sin (angle));
        }
    }
  return paths;
}

int
main ()
{
  for (int round = 0; round < 24; round++)
    {
      Clipper clipper;
      clipper.AddPaths (blobs (), ptSubject, true);
      clipper.AddPaths (blobs (), ptClip, true);
      Paths result, grown;
      clipper.Execute (ClipType (round % 4), result, pftNonZero, pftNonZero);
      ClipperOffset offset;
      offset.AddPaths (result, JoinType (round % 3), etClosedPolygon);
      offset.Execute (grown, 40);
      CleanPolygons (grown);
    }
}
