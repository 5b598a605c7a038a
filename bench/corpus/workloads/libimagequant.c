/* Reduce the PPM picture on the standard input to palettes of two sizes.  */

#include <libimagequant.h>
#include <stdio.h>
#include <stdlib.h>

int
main (void)
{
  int width, height;
  if (scanf ("P6 %d %d 255%*c", &width, &height) != 2)
    return 1;
  size_t size = (size_t)width * height;
  unsigned char *rgba = malloc (4 * size), *indexed = malloc (size);
  for (size_t i = 0; i < 4 * size; i++)
    rgba[i] = i % 4 == 3 ? 255 : getchar ();
  for (int colours = 32; colours <= 256; colours *= 8)
    {
      liq_attr *options = liq_attr_create ();
      liq_set_max_colors (options, colours);
      liq_image *image
          = liq_image_create_rgba (options, rgba, width, height, 0);
      liq_result *palette;
      if (liq_image_quantize (image, options, &palette) != LIQ_OK)
        return 1;
      liq_set_dithering_level (palette, colours < 256);
      liq_write_remapped_image (palette, image, indexed, size);
    }
  return 0;
}
