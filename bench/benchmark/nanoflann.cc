/* Usage: program NEIGHBOR_COUNT RADIUS <POINTS
   For each point, print a checksum of its nearest neighbors, and the number of
   points within RADIUS.  */

#include "driver.h"

/* nanoflann.hpp needs this header.  */
#include <cstdint>

#include "nanoflann.hpp"

/* The interface through which nanoflann reads the points.  */
struct point_cloud
{
  std::vector<std::array<float, 3>> points;

  size_t
  kdtree_get_point_count () const
  {
    return points.size ();
  }
  float
  kdtree_get_pt (size_t index, size_t axis) const
  {
    return points[index][axis];
  }
  template <typename Box>
  bool
  kdtree_get_bbox (Box &) const
  {
    return false;
  }
};

using metric = nanoflann::L2_Simple_Adaptor<float, point_cloud>;

int
main (int argc, char **argv)
{
  point_cloud cloud;
  size_t point_count;

  CHECK (argc == 3 && scanf ("3 %zu", &point_count) == 1);
  cloud.points.resize (point_count);
  for (auto &point : cloud.points)
    CHECK (scanf ("%f %f %f", &point[0], &point[1], &point[2]) == 3);

  const nanoflann::KDTreeSingleIndexAdaptor<metric, point_cloud, 3> tree (
      3, cloud);
  std::vector<uint32_t> neighbors (atoi (argv[1]));
  std::vector<float> distances (neighbors.size ());
  std::vector<std::pair<uint32_t, float>> matches;
  float radius = strtof (argv[2], nullptr);

  for (const auto &point : cloud.points)
    {
      unsigned checksum = 0;
      tree.knnSearch (point.data (), neighbors.size (), neighbors.data (),
                      distances.data ());
      for (uint32_t neighbor : neighbors)
        checksum = 31 * checksum + neighbor;
      tree.radiusSearch (point.data (), radius * radius, matches, {});
      printf ("%x %zu\n", checksum, matches.size ());
    }
  return 0;
}
