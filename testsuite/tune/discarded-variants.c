/* A variant is discarded, without side effects, if it returns or writes a
   different value, crashes, hangs or makes a system call.  Each function here
   does so once `inlined_into_p' is inlined, which takes `inlining=1000'.

   $ . $TESTSUITE/tune/support/tune.sh
   $ capture_program $src
   $ assert_match capture.log '^Region '
   $ run_tuner replay -w work -t 1 --settings -funroll-loops | tee correct.log
   $ assert_no_match correct.log Discarded
   $ assert_exit_status 1 run_tuner replay -w work -t 1 --settings inlining=1000 >replay.log
   $ assert_match replay.log 'Discarded for returns_one, because it returns a different result: inlining=1000'
   $ assert_match replay.log 'for writes_global, because it leaves different memory'
   $ assert_match replay.log 'for crashes, because it crashes: Segmentation'
   $ assert_match replay.log 'for hangs, because it does not return'
   $ assert_match replay.log 'for removes_file, because it makes system call'
   $ test -e $src

   The first call of a library function, which needs binding, is not an error.
   $ assert_match replay.log '^  calls_library.* gains'

   Another searcher's results are not trusted without confirmation.
   $ print_results work/profile inlining=1000 | grep -E 'format|"returns_one"' >forged.results
   $ run_tuner apply -w work -t 1 -o x.tuning forged.results >apply.log
   $ assert_match apply.log 'not confirmed: its run prints different output' 'with 0 tuned'
   $ assert_match_count 1 x.tuning .

   An unconfirmed tuning does not replace an existing one.
   $ print_tuning work/profile -fweb | tee existing.tuning >x.tuning
   $ run_tuner apply -w work -t 1 -o x.tuning forged.results | assert_match - '^Kept .*x.tuning'
   $ head -1 forged.results >empty.results
   $ run_tuner merge --tuning x.tuning empty.results | assert_match - '^Kept x.tuning'
   $ assert_files_equal existing.tuning x.tuning

   A new capture does not delete the profile that it is given.
   $ assert_fails_with 'in the work directory' run_tuner capture -w work -p work/profile -b true -r true
   $ test -s work/profile  */

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static volatile unsigned sink;
static volatile int zero;
static int written;
static const char *volatile text = "text";

/* The static analyzer would take minutes over all these statements.  */
#ifdef __clang_analyzer__
#define TIMES_4(x) x
#else
#define TIMES_4(x) x x x x
#endif
#define FILLER TIMES_4 (TIMES_4 (TIMES_4 (sink++; sink ^= 5;)))

/* Return whether this is inlined into the function whose frame is FRAME.  */
int
inlined_into_p (const void *frame)
{
  FILLER;
  return (frame == __builtin_frame_address (0)) + zero;
}

#define DEFINE_FUNCTION(name, fault)                                          \
  __attribute__ ((noinline)) int name (int n)                                 \
  {                                                                           \
    int inlined = 0;                                                          \
    for (int i = 0; i < n; i++)                                               \
      {                                                                       \
        inlined = inlined_into_p (__builtin_frame_address (0));               \
        TIMES_4 (FILLER)                                                      \
      }                                                                       \
    if (inlined)                                                              \
      fault;                                                                  \
    return 0;                                                                 \
  }

DEFINE_FUNCTION (returns_one, return 1)
DEFINE_FUNCTION (writes_global, written = 1)
DEFINE_FUNCTION (crashes, *(volatile int *)(long)n = 1)
DEFINE_FUNCTION (hangs, while (sink | 1) sink = 0)
DEFINE_FUNCTION (removes_file, unlink ("discarded-variants.c"))
DEFINE_FUNCTION (calls_library,
                 __asm__ volatile ("" : : "r"(strspn (text, "xt"))))

int
main (void)
{
  int (*volatile functions[]) (int)
      = { returns_one, writes_global, crashes,
          hangs,       removes_file,  calls_library };

  unlink ("nonexistent");
  for (int i = 0; i < 36; i++)
    {
      printf ("%d %d\n", functions[i % 6](2000), written);
      fflush (stdout);
    }
}
