/* Tracefiles obey lcov 2's consistency rules, although lines run through
   inlined copies, and functions that never ran keep a count of zero.

   $ assert_consistent () {
   $   awk -f $TESTSUITE/report/support/lcov-rules.awk "$1" >violations
   $   assert_file_empty violations
   $ }
   $ record_profile run.prof +emit=predicted $src
   $ staticprof show --lcov measured.info run.prof >/dev/null
   $ staticprof compare --lcov with_notes.info run.prof predicted >/dev/null
   $ staticprof show --lcov predicted.info predicted >/dev/null
   $ for file in measured with_notes predicted; do assert_consistent $file.info; done
   $ assert_match with_notes.info '^FNDA:100,only_inlined$' '^FNDA:0,never_called$' \
       '^FNDA:0,before_helper$' '^FNDA:1,main$'

   Two versions of the file in one profile, the older one longer.

   $ cp $src original.cc
   $ { yes '' || true; } | head -n 9 | cat - original.cc >$src
   $ record_profile run.prof -DSTEP=3 $src
   $ cp original.cc $src
   $ assert_exit_status 0 staticprof show --lcov versions.info run.prof >/dev/null
   $ assert_match stderr 'lacks the counts after line'
   $ assert_consistent versions.info  */

#ifndef STEP
#define STEP 1
#endif

volatile int sink;
void (*volatile callback) ();

extern "C" void
never_called ()
{
  sink = 1;
}

extern "C" void
only_inlined (int x)
{
  if (x % 3)
    sink = x;
}

extern "C" void
before_helper ()
{
  sink = 2;
}

static inline void
helper_without_record (int x)
{
  if (x > 50)
    sink = -x;
}

extern "C" void
folded_branch (int flag)
{
  sink = flag ? sink / flag : 7;
}

int
main ()
{
  callback = [] { sink = 3; };
  callback = []
    {
      sink = 4;
      sink = 5;
    };
  for (int i = 0; i < 100; i += STEP)
    {
      only_inlined (i);
      helper_without_record (i);
      folded_branch (0);
    }
}
