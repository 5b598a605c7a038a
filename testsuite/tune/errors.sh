# shellcheck shell=bash disable=SC2016
# Invalid arguments and failing commands are diagnosed, and no file of the
# user's is overwritten.

# shellcheck source=testsuite/tune/support/tune.sh
. "$TESTSUITE/tune/support/tune.sh"

echo 'int main (void) { return 0; }' >x.c
build="$CC"' -O2 $STATICPROF_FLAGS x.c -o x'

assert_fails_with '--run COMMAND is missing' run_tuner -o x.tuning --build true
assert_fails_with "unknown step 'capturing'" run_tuner capturing
assert_fails_with '--build is not valid with search' run_tuner search -w work --build true
assert_fails_with "'soon' is not" run_tuner -o x.tuning --build true --run true -t soon
assert_fails_with 'give --tuning or --settings, not both' \
  run_tuner replay -w work --tuning x.tuning --settings -fweb
assert_fails_with 'result files are missing' run_tuner merge
assert_fails_with 'cannot write nowhere/x' run_tuner -o nowhere/x --build true --run true
assert_fails_with 'cannot open the work directory' run_tuner search -w nowhere
assert_fails_with 'not on the allow-list' run_tuner replay -w work --settings -Ofast

assert_fails_with 'the build command failed' run_tuner -o x.tuning --build 'echo oops; false' --run ./x
assert_match stderr oops
assert_fails_with 'with the flags in .STATICPROF_FLAGS' run_tuner -o x.tuning --build "$CC x.c" --run ./x
assert_fails_with 'compile with -O2' run_tuner -o x.tuning --build "${build/-O2/}" --run ./x
assert_fails_with 'the run command failed' run_tuner -o x.tuning --build "$build" --run './x; false'
assert_fails_with 'must run what the build command makes' run_tuner -o x.tuning --build "$build" --run true
assert_fails_with 'killed after 10 s.*--budget' run_tuner -o x.tuning -t 1 --build "$build" --run 'sleep 600'
test ! -e x.tuning

assert_fails_with 'x.c is not a staticprof tuning.*remove it' run_tuner -o x.c --build "$build" --run ./x
assert_match x.c main
assert_fails_with 'work/tuning is in the work directory' \
  run_tuner -o x.tuning.work/tuning -w x.tuning.work --build "$build" --run ./x

mkdir synchronized
assert_fails_with 'memory in the shared directory' \
  run_tuner -o synchronized/x --share synchronized --build "$build" --run ./x
test ! -e synchronized/x.work

mkdir user-directory
echo important >user-directory/results
assert_fails_with 'user-directory is not a work directory' run_tuner capture -w user-directory --build "$build" --run ./x
echo 'not a searcher ID' >user-directory/searcher
assert_fails_with 'user-directory is not a work directory' run_tuner capture -w user-directory --build "$build" --run ./x
assert_match user-directory/results important

exec 9<x.tuning.work/searcher
flock 9
assert_fails_with 'another .* is using' run_tuner -o x.tuning --build "$build" --run ./x
