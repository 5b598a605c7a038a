/* Usage: program FILE ROUNDS
   Parse the HTTP requests in FILE ROUNDS times, in packets of several sizes.
   Print a digest of their fields.  */

#include "driver.h"
#include "http_parser.h"

static unsigned digest;

static int
hash_field (http_parser *parser, const char *field, size_t length)
{
  digest = digest * 31 + parser->method + length + (length ? field[0] : 0);
  return 0;
}

int
main (int argc, char **argv)
{
  CHECK (argc == 3);
  size_t size;
  const char *text = read_file (argv[1], &size);
  const http_parser_settings settings = { .on_url = hash_field,
                                          .on_header_field = hash_field,
                                          .on_header_value = hash_field,
                                          .on_body = hash_field };

  for (int round = atoi (argv[2]); round > 0; round--)
    {
      size_t packet = 500 + round % 8 * 1000;
      http_parser parser;

      http_parser_init (&parser, HTTP_REQUEST);
      for (size_t at = 0; at < size; at += packet)
        {
          size_t length = size - at < packet ? size - at : packet;
          CHECK (http_parser_execute (&parser, &settings, text + at, length)
                 == length);
        }
      printf ("%x\n", digest);
    }
  return 0;
}
