// Compress a strip of the PPM picture on the standard input as a texture.

#include <iostream>
#include <squish.h>
#include <string>
#include <vector>

int
main ()
{
  const int height = 96;
  int width = 0;
  std::string skipped;
  std::cin >> skipped >> width >> skipped >> skipped;
  std::cin.ignore (1 + 3 * 200 * width);
  std::vector<squish::u8> pixels (size_t{ 4 } * width * height);
  for (size_t i = 0; i < pixels.size (); i++)
    pixels[i] = i % 4 == 3 ? 255 - pixels[i - 1] / 2 : std::cin.get ();
  std::vector<squish::u8> blocks (pixels.size ()), copy (pixels.size ());
  for (int flags : { squish::kDxt1 | squish::kColourClusterFit,
                     squish::kDxt3 | squish::kColourRangeFit,
                     squish::kDxt5 | squish::kColourRangeFit })
    {
      squish::CompressImage (pixels.data (), width, height, blocks.data (),
                             flags);
      squish::DecompressImage (copy.data (), width, height, blocks.data (),
                               flags);
    }
}
