/* A region with allocation, a jump table, recursion, and static, constant and
   thread-local data is captured into private files, and replays under random
   settings.  Functions that cannot be replayed are reported with the reason.

   Variants: c | c++ | -no-pie -fno-pie -fstack-protector-all | -static

   $ . $TESTSUITE/tune/support/tune.sh
   $ capture_program $src
   $ assert_match capture.log '^Region work' 'a call of .* paused .* touched .* reachable .* stored'
   $ assert_match capture.log '^write_file.* cannot be replayed as a whole: it does I/O \(write\)'
   $ assert_match capture.log '^read_clock.* cannot be replayed as a whole: it (reads the clock|makes system call)'
   $ assert_match capture.log '^read_tsc.* cannot be replayed as a whole: it is not deterministic'
   $ assert_match capture.log '^write_file.* is left to whole runs'
   $ assert_equal $(stat -c %a work work/captures/1.1.capture | xargs | tr ' ' ,) 700,600

   The chunk that is freed before the call is touched, but unreachable.  The
   heap of a static program does not start with a chunk, and is kept whole.
   $ awk '/^Region/ { in_region = /work/ } in_region && /a call of/ { print int (100 * $13 / $10); exit }' capture.log >percentage
   $ [ "${variant[*]}" = -static ] || assert_in_range $(cat percentage) 0 80

   A replay does not need the executable, and writes no file.
   $ rm program output.txt
   $ run_tuner replay -w work -t 1 --settings "$(print_random_settings 1 0.3)" >replay.log
   $ assert_match replay.log '^Region work.*replayed' '^  (fill|interpret).* gains'
   $ assert_no_match replay.log 'Discarded|(fill|interpret).* whole runs'
   $ test ! -e output.txt

   $ truncate -s -20 work/captures/1.1.capture
   $ assert_fails_with '1.1.capture is corrupt' run_tuner replay -w work  */

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define NOIPA __attribute__ ((noipa))
#define SPIN(x)                                                               \
  for (int i = 0; i < 2000000; i++)                                           \
  x = x * 31 + (x >> 7)

enum
{
  N = 30000
};

static __thread unsigned seed = 1;
static const char *last_case;

NOIPA static void
fill (unsigned char *code, int n)
{
  static unsigned calls;

  calls++;
  for (int i = 0; i < n; i++)
    code[i] = (seed = seed * 1103515245 + calls) >> 29;
}

NOIPA static double
interpret (const unsigned char *code, int n, int depth)
{
  double x = depth ? interpret (code, n, depth - 1) : 0.25;

  for (int i = 0; i < n; i++)
    switch (code[i])
      {
      case 0:
        x += 1.5;
        break;
      case 1:
        x *= 0.75;
        break;
      case 2:
        x -= i;
        break;
      case 3:
        last_case = "three";
        break;
      case 4:
        x = -x;
        break;
      case 5:
        x /= 3;
        break;
      default:
        last_case = "many";
      }
  return x;
}

NOIPA static double
work (int a, int b, int c, int d, int e, int f, int on_stack, double scale)
{
  unsigned char *code = (unsigned char *)malloc (N);
  void *large = realloc (malloc (1 << 26), 1 << 27);

#ifdef __cplusplus
  delete new volatile int (1);
#endif

  /* This is a region only if sampling finds that `fill' is hot.  */
  for (int i = 0; i < 100; i++)
    fill (code, N);
  memcpy (large, code, 8);
  __asm__ volatile ("" : : "r"(large) : "memory");
  scale *= interpret (code, N, on_stack) + a + b + c + d + e + f;
  free (large);
  free (code);
  return scale;
}

NOIPA static unsigned long
write_file (unsigned long x, int file)
{
  SPIN (x);
  return x + write (file, "x", 1);
}

NOIPA static unsigned long
read_clock (unsigned long x)
{
  struct timespec now;

  SPIN (x);
  clock_gettime (CLOCK_MONOTONIC, &now);
  return x + now.tv_nsec;
}

NOIPA static unsigned long
read_tsc (unsigned long x)
{
  SPIN (x);
  return x + __builtin_ia32_rdtsc ();
}

int
main (void)
{
  int file = open ("output.txt", O_WRONLY | O_CREAT, 0600);
  void *volatile freed = malloc (4 * N), *volatile guard = malloc (1);

  free (freed);
  freed = NULL;
  for (int i = 0; i < 4; i++)
    {
      printf ("%g %d\n", work (1, 2, 3, 4, 5, 6, 20, 0.5), guard != NULL);
      read_tsc (read_clock (write_file (i, file)));
    }
}
