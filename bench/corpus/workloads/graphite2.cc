// Shape and justify each line of the input.  The arguments are a font and a
// direction, ltr or rtl.

#include <graphite2/Segment.h>

#include <cstdio>
#include <cstring>

int
main (int argc, char **argv)
{
  gr_face *face = argc == 3 ? gr_make_file_face (argv[1], 0) : nullptr;
  if (!face)
    return 1;
  gr_font *font = gr_make_font (16, face);
  bool backwards = !std::strcmp (argv[2], "rtl");
  for (char line[8192]; std::fgets (line, sizeof line, stdin);)
    {
      size_t length = gr_count_unicode_characters (
          gr_utf8, line, line + std::strcspn (line, "\n"), nullptr);
      gr_segment *run = gr_make_seg (font, face, 0, nullptr, gr_utf8, line,
                                     length, backwards);
      if (!run)
        continue;
      const gr_slot *slot = gr_seg_first_slot (run);
      if (slot && length > 40)
        gr_seg_justify (run, slot, font, 1.1 * gr_seg_advance_X (run),
                        gr_justCompleteLine, nullptr, nullptr);
      for (; slot; slot = gr_slot_next_in_segment (slot))
        std::printf ("%d %.1f\n", gr_slot_gid (slot), gr_slot_origin_X (slot));
      gr_seg_destroy (run);
    }
  gr_font_destroy (font);
  gr_face_destroy (face);
}
