/* Draw the characters of a font at several sizes and in several styles. */

#include <stdio.h>

#include <freetype/freetype.h>
#include <freetype/ftglyph.h>
#include <freetype/ftstroke.h>

static long
draw (FT_Face face, FT_Int32 style)
{
  long width = 0;
  FT_UInt index, previous = 0;
  for (FT_ULong code = FT_Get_First_Char (face, &index); index && code < 0x500;
       code = FT_Get_Next_Char (face, code, &index))
    {
      FT_Vector kerning;
      if (FT_Load_Char (face, code, style | FT_LOAD_RENDER)
          || FT_Get_Kerning (face, previous, index, FT_KERNING_DEFAULT,
                             &kerning))
        continue;
      width += face->glyph->advance.x + kerning.x;
      previous = index;
    }
  return width;
}

static void
draw_borders (FT_Face face, FT_Stroker stroker)
{
  for (FT_ULong code = '!'; code <= '~'; code++)
    {
      FT_Glyph glyph;
      if (FT_Load_Char (face, code, FT_LOAD_NO_HINTING)
          || FT_Get_Glyph (face->glyph, &glyph))
        continue;
      FT_Glyph_Stroke (&glyph, stroker, 1);
      FT_Glyph_To_Bitmap (&glyph, FT_RENDER_MODE_NORMAL, NULL, 1);
      FT_Done_Glyph (glyph);
    }
}

int
main (int argc, char **argv)
{
  FT_Library library;
  FT_Face face;
  FT_Stroker stroker;
  if (argc != 2 || FT_Init_FreeType (&library)
      || FT_New_Face (library, argv[1], 0, &face)
      || FT_Stroker_New (library, &stroker))
    return 1;
  FT_Stroker_Set (stroker, 64, FT_STROKER_LINECAP_ROUND,
                  FT_STROKER_LINEJOIN_ROUND, 0);
  for (int size = 10; size < 60; size += size / 3)
    {
      if (FT_Set_Pixel_Sizes (face, 0, size))
        return 1;
      printf ("%ld\n", draw (face, FT_LOAD_DEFAULT)
                           + draw (face, FT_LOAD_TARGET_MONO)
                           + draw (face, FT_LOAD_TARGET_LCD)
                           + draw (face, FT_LOAD_FORCE_AUTOHINT));
      draw_borders (face, stroker);
    }
  FT_Stroker_Done (stroker);
  return FT_Done_FreeType (library);
}
