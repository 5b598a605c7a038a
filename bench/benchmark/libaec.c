/* Usage: program INTERVAL FILE...
   Encode and decode the 16-bit samples in each file with each block size, and
   a reference sample every INTERVAL blocks.  Print the encoded sizes, and the
   last encoding.  */

#include "driver.h"
#include "libaec.h"

/* Apply CODER to SIZE bytes at INPUT with the parameters in STREAM.  Return
   the number of bytes that it stored in OUTPUT, which has space for CAPACITY.
 */
static size_t
run_coder (int (*coder) (struct aec_stream *), struct aec_stream stream,
           const void *input, size_t size, void *output, size_t capacity)
{
  stream.next_in = input;
  stream.avail_in = size;
  stream.next_out = output;
  stream.avail_out = capacity;
  CHECK (coder (&stream) == AEC_OK);
  return stream.total_out;
}

static void
transcode_file (const char *name, int interval)
{
  size_t size, encoded_size = 0;
  char *samples = read_file (name, &size);
  char *encoded = malloc (2 * size), *decoded = malloc (size);
  struct aec_stream stream
      = { .bits_per_sample = 16,
          .rsi = interval,
          .flags = AEC_DATA_SIGNED | AEC_DATA_PREPROCESS };

  CHECK (encoded && decoded);
  for (stream.block_size = 8; stream.block_size <= 64; stream.block_size *= 2)
    {
      encoded_size = run_coder (aec_buffer_encode, stream, samples, size,
                                encoded, 2 * size);
      CHECK (run_coder (aec_buffer_decode, stream, encoded, encoded_size,
                        decoded, size)
             == size);
      CHECK (memcmp (samples, decoded, size) == 0);
      printf ("%zu\n", encoded_size);
    }
  fwrite (encoded, 1, encoded_size, stdout);
  free (samples);
  free (encoded);
  free (decoded);
}

int
main (int argc, char **argv)
{
  for (int i = 2; i < argc; i++)
    transcode_file (argv[i], atoi (argv[1]));
  return 0;
}
