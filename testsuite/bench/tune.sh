# shellcheck shell=bash
# bench/tune passes a recipe's commands to `staticprof tune', and times the
# result.  A mock replaces the search, which tune/ tests.

# shellcheck source=testsuite/bench/support/drivers.sh
. "$TESTSUITE/bench/support/drivers.sh"

write_script mocks/tuner <<'END'
#!/bin/bash -e
[ "$1" = tune ] || exec "$REAL_TOOL" "$@"
echo "$*" >>"$ARGUMENT_LOG"
tuning=
while [ $# != 0 ]; do
  case $1 in
    --build) build=$2 ;;
    --run) run=$2 ;;
    --plugin) plugin=$2 ;;
    --tuning | -o) tuning=$2 ;;
  esac
  shift
done
if [ -n "${build-}" ]; then
  STATICPROF_FLAGS="-fplugin=$plugin -fplugin-arg-staticprof-instrument" sh -c "$build"
  mkdir work
  "$REAL_TOOL" record -o work/profile -- sh -c "$run"
fi
[ -z "$tuning" ] || echo '{"format":"staticprof-tuning","version":1}' >"$tuning"
echo 'Region main: 90% of the run, 1 hot function'
echo '9 evaluations by replay, 0.100 s each; a build and a run take 1.200 s'
END
export REAL_TOOL=$STATICPROF STATICPROF=$PWD/mocks/tuner ARGUMENT_LOG=$PWD/arguments

bench/tune -t 5 -e 3 -r 1 tiny >report
assert_match report 'tuned +replayed' '^tiny +[0-9.]+ +yes +9 +12$' '^mean'
assert_match arguments 'search .*--budget=5 --seed=3 ' 'apply .*--budget=5 '

bench/tune -s 9 -r 1 tiny >report
assert_match report 'one +four' '^tiny( +[0-9.]+){2} +yes'
assert_match_count 1 arguments '--share=one .* --evaluations=9 '
assert_match_count 4 arguments '--share=four --seed=14[0-3] --evaluations=3 '
