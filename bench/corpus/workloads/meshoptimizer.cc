// Index, reorder, simplify and compress the mesh of a hilly terrain.

#include <meshoptimizer.h>

#include <cmath>
#include <vector>

int
main ()
{
  const int side = 200;
  const size_t stride = 3 * sizeof (float);
  std::vector<float> soup;
  for (int cell = 0; cell < side * side; cell++)
    for (int corner : { 0, 1, 2, 2, 1, 3 })
      {
        float x = cell % side + corner % 2, y = cell / side + corner / 2;
        soup.insert (soup.end (),
                     { x, y, 9 * std::sin (x / 11) * std::cos (y * x / 900) });
      }

  size_t count = soup.size () / 3;
  std::vector<unsigned> mesh (count), out (2 * count);
  size_t vertices = meshopt_generateVertexRemap (&mesh[0], nullptr, count,
                                                 &soup[0], count, stride);
  std::vector<float> points (3 * vertices);
  meshopt_remapVertexBuffer (&points[0], &soup[0], count, stride, &mesh[0]);
  meshopt_optimizeVertexCache (&mesh[0], &mesh[0], count, vertices);
  meshopt_optimizeOverdraw (&mesh[0], &mesh[0], count, &points[0], vertices,
                            stride, 1.05);
  meshopt_optimizeVertexFetch (&points[0], &mesh[0], count, &points[0],
                               vertices, stride);
  meshopt_analyzeOverdraw (&mesh[0], count, &points[0], vertices, stride);
  meshopt_simplify (&out[0], &mesh[0], count, &points[0], vertices, stride,
                    count / 5, 0.01);
  meshopt_stripify (&out[0], &mesh[0], count, vertices, 0);

  std::vector<unsigned char> packed (count * stride);
  size_t size = meshopt_encodeIndexBuffer (&packed[0], packed.size (),
                                           &mesh[0], count);
  if (meshopt_decodeIndexBuffer (&mesh[0], count, &packed[0], size))
    return 1;
  size = meshopt_encodeVertexBuffer (&packed[0], packed.size (), &points[0],
                                     vertices, stride);
  return meshopt_decodeVertexBuffer (&points[0], vertices, stride, &packed[0],
                                     size);
}
