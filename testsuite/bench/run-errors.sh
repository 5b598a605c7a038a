# shellcheck shell=bash
# bench/run reports invalid arguments, failed builds and wrong output.

# shellcheck source=testsuite/bench/support/drivers.sh
. "$TESTSUITE/bench/support/drivers.sh"

assert_fails_with "no program 'other'" bench/run other
assert_fails_with "no variant 'O9'" bench/run -v O9
assert_fails_with "'O3' is defined twice" bench/run -v O3 -a O3=O2
assert_fails_with "'O3' uses no plugin" bench/run -a name=O3@plugin.so
assert_fails_with 'not of the form NAME=BASE' bench/run -a name
assert_fails_with 'needs a number' bench/run -r0
assert_fails_with 'does not exist' bench/run -o missing/results.tsv
assert_fails_with 'no recipe has benchmark_set=test' bench/run --fresh
STATICPROF_PLUGIN=./missing.so assert_fails_with 'cannot find missing.so' bench/run
echo needs=absent >bench/benchmark/unmet.sh
assert_fails_with 'apt-get install absent$' bench/run unmet
echo benchmark_set=other >bench/benchmark/unmet.sh
assert_fails_with 'unmet has benchmark_set=other; expected' bench/run unmet

assert_fails_with 'building tiny with -O2 -DSEED=x failed; see .*/\.log$' \
  bench/run -v O2 -f -DSEED=x tiny
assert_match stderr "'x' undeclared"

assert_fails_with 'WRONG OUTPUT: tiny as wrong' \
  bench/run -r1 -v O2 -a wrong=O2+-DSEED=2 tiny
assert_files_differ cache/benchmark/tiny/mismatch/{O2,wrong}/output
