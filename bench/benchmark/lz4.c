/* Usage: program FILE LEVEL...
   Compress FILE at each level and decompress it, in memory: the package's
   own tool would spend much of its time in the kernel.  */

#include "driver.h"
#include "lz4frame.h"

/* Data is read more often than it is written.  */
#define EXPANSIONS 3

int
main (int argc, char **argv)
{
  size_t size;
  char *data = read_file (argv[1], &size);
  size_t capacity = 2 * size + 1024;
  char *packed = malloc (capacity), *copy = malloc (size);
  LZ4F_dctx *context;
  CHECK (!LZ4F_createDecompressionContext (&context, LZ4F_VERSION));

  for (int i = 2; i < argc; i++)
    {
      LZ4F_preferences_t preferences = { .compressionLevel = atoi (argv[i]) };
      preferences.frameInfo.contentChecksumFlag = LZ4F_contentChecksumEnabled;
      size_t length
          = LZ4F_compressFrame (packed, capacity, data, size, &preferences);
      CHECK (!LZ4F_isError (length));
      for (int j = 0; j < EXPANSIONS; j++)
        {
          size_t in = length, out = size;
          CHECK (!LZ4F_decompress (context, copy, &out, packed, &in, NULL));
        }
      CHECK (memcmp (data, copy, size) == 0);
      printf ("level %s: %zu bytes\n", argv[i], length);
    }
  return 0;
}
