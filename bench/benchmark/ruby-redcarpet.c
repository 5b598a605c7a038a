/* Usage: program FILE ROUNDS
   Render the Markdown in FILE as HTML with typographic punctuation, ROUNDS
   times, with and without extensions in turn.  Print one result of each.  */

#include "driver.h"
#include "html.h"
#include "markdown.h"

#define EXTENSIONS                                                            \
  (MKDEXT_NO_INTRA_EMPHASIS | MKDEXT_TABLES | MKDEXT_FENCED_CODE              \
   | MKDEXT_AUTOLINK | MKDEXT_STRIKETHROUGH | MKDEXT_FOOTNOTES)
#define MAX_NESTING 16

int
main (int argc, char **argv)
{
  CHECK (argc == 3);
  size_t size;
  const char *text = read_file (argv[1], &size);
  struct buf *html = bufnew (size), *page = bufnew (size);

  for (int round = atoi (argv[2]); round > 0; round--)
    {
      struct sd_callbacks callbacks;
      struct html_renderopt options;
      sdhtml_renderer (&callbacks, &options, 0);
      struct sd_markdown *parser = sd_markdown_new (
          round % 2 ? EXTENSIONS : 0, MAX_NESTING, &callbacks, &options);
      html->size = page->size = 0;
      sd_markdown_render (html, (const uint8_t *)text, size, parser);
      sdhtml_smartypants (page, html->data, html->size);
      sd_markdown_free (parser);
      if (round <= 2)
        fwrite (page->data, 1, page->size, stdout);
    }
  return 0;
}
