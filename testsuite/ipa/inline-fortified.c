/* A call that the baseline inlines is inlined even if training never executed
   it, so that _FORTIFY_SOURCE still sees the size of the buffer.

   Variants: c | -flto

   $ flags='-w -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2'
   $ compile_baseline $flags $src -o baseline
   $ assert_exit_status 134 ./baseline overflow
   $ record_profile run.prof $flags $src
   $ compile_with_plugin +profile=run.prof $flags $src -o measured
   $ assert_exit_status 134 ./measured overflow
   $ assert_match stderr 'buffer overflow detected'  */

#include <string.h>

#define ROUND(i) state[i] += state[(i) + 1] * 3 ^ state[(i) + 2] >> 2

static volatile unsigned state[20];
static char buffers[2][64], short_buffer[4];

static void
fill_buffer (char *buffer, int length, int stride)
{
  memset (buffer, 1, length);
  for (int i = 0; i < stride; i++)
    state[i]++;
  ROUND (0);
  state[4] = (unsigned char)buffer[length / 2];
}

__attribute__ ((noipa)) void
fill_row (int row, int length)
{
  fill_buffer (buffers[row], length, length);
  fill_buffer (buffers[!row], length, row);
  fill_buffer (buffers[row / 2], row, length);
}

__attribute__ ((noipa)) void
serve_request (int length)
{
  state[19]++;
  if (length > 4)
    fill_buffer (short_buffer, length, 12);
}

int
main (int argc, char **argv)
{
  for (int i = 0; i < 20000; i++)
    serve_request (argv[argc - 1] ? 4 * argc : 0);
  return 0;
}
