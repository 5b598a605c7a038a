/* The tracefile has gcov's counts, and genhtml accepts it.

   $ command -v genhtml >/dev/null || skip_test 'lcov is missing'
   $ record_profile run.prof +emit=predicted $src
   $ staticprof compare --lcov run.info run.prof predicted >text
   $ compile_baseline --coverage $src -o covered
   $ ./covered >covered.out
   $ gcov -t *.gcda | tr -d ' *' |
       awk -F: '$1 ~ /^[0-9#]/ { print "DA:" $2 "," $1 + 0 }' >gcov.lines
   $ grep ^DA: run.info | grep -Fxvf gcov.lines >unexpected || true
   $ assert_file_empty unexpected
   $ assert_match run.info '^TN:measured$' '^FNDA:1001,classify$' '^FNDA:0,unused$' \
       '^DA:23,13000$' '^BRDA:19,0,0,11375$' '^BRDA:19,0,1,1625$' \
       '^BRDA:[0-9]+,0,1,-$' '^FNH:5$' '^FNH:0$'
   $ genhtml --branch-coverage -o pages run.info >log 2>&1
   $ assert_match log 'functions\.*: 83.3% \(5 of 6 functions\)' 'branches\.*: '
   $ assert_no_match log 'WARNING'

   Probabilities are labeled so that they cannot be mistaken for coverage.

   $ staticprof show --lcov - predicted >predicted.info
   $ assert_match predicted.info '^TN:predicted_not_coverage$' '^FNDA:1000,unused$'
   $ genhtml -q -o predicted-pages predicted.info
   $ rm $src
   $ assert_exit_status 0 staticprof compare --lcov part.info run.prof predicted >text
   $ assert_match stderr "lacks 1 file .* $src; give --source"
   $ genhtml -q -o partial part.info  */

#include "branchy.h"

void
unused (int x)
{
  if (x)
    puts ("never");
}
