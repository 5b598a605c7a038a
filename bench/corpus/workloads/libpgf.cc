// Compress the PPM picture on the standard input at several qualities.

#include <PGFimage.h>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

int
main ()
{
  PGFHeader header;
  std::string skipped;
  std::cin >> skipped >> header.width >> header.height >> skipped;
  std::cin.get ();
  const int pitch = 3 * static_cast<int> (header.width);
  std::vector<UINT8> pixels (static_cast<size_t> (pitch) * header.height);
  if (!std::fread (pixels.data (), pixels.size (), 1, stdin))
    return 1;
  header.bpp = 24;
  header.channels = 3;
  header.mode = ImageModeRGBColor;
  for (header.quality = 0; header.quality < 6; header.quality += 2)
    {
      CPGFMemoryStream stream (pixels.size ());
      CPGFImage packed, unpacked;
      packed.SetHeader (header);
      packed.ImportBitmap (pitch, pixels.data (), 24);
      packed.Write (&stream);
      stream.SetPos (FSFromStart, 0);
      unpacked.Open (&stream);
      unpacked.Read ();
      unpacked.GetBitmap (pitch, pixels.data (), 24);
    }
}
