/* Usage: program FILE...
   Load each model, and print the size and a checksum of each of its shapes. */

#include "driver.h"
#include "tiny_obj_loader.h"

static void
print_shape (const tinyobj::shape_t &shape,
             const tinyobj::attrib_t &attributes)
{
  double checksum = 0;

  for (const tinyobj::index_t &corner : shape.mesh.indices)
    checksum += attributes.vertices[3L * corner.vertex_index]
                + attributes.normals[3L * corner.normal_index + 1]
                + attributes.texcoords[2L * corner.texcoord_index];
  printf ("%s %zu %f\n", shape.name.c_str (), shape.mesh.indices.size (),
          checksum);
}

int
main (int argc, char **argv)
{
  for (int i = 1; i < argc; i++)
    {
      tinyobj::ObjReader reader;
      CHECK (reader.ParseFromFile (argv[i]));
      for (const tinyobj::shape_t &shape : reader.GetShapes ())
        print_shape (shape, reader.GetAttrib ());
    }
  return 0;
}
