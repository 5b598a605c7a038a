# shellcheck shell=bash
# A random function that executes the same instructions for every secret in the
# baseline does so with the plugin too.  As a control, GCC's -fprofile-use
# breaks some of them.  SELECTS_SEED and SELECTS_COUNT set the seed and the
# number of functions.

[ "$(uname -m)" = x86_64 ] || skip_test 'single-stepping requires x86-64'
support=$TESTSUITE/ifcvt/support

compile_baseline "$support/generate.c" -o generate
./generate "${SELECTS_SEED:-7}" "${SELECTS_COUNT:-150}" >functions.c
compile_baseline -mno-red-zone -c "$support/single-step.c"
arguments=(-fno-checking -iquote "$support" functions.c single-step.o
  -o program)

# Print the lines of the baseline's output that ./program does not print:
# functions that are no longer constant-time, and the checksum if it differs.
list_regressions() {
  ./program | sort | comm -23 expected -
}

compile_baseline "${arguments[@]}"
./program | sort >expected
assert_in_range "$(wc -l <expected)" 30 100000

compile_baseline -fprofile-generate "${arguments[@]}" -Wl,-u,__gcov_dump
./program training >/dev/null
compile_baseline -fprofile-use -Wno-missing-profile "${arguments[@]}"
list_regressions | assert_match - constant-time

compile_with_plugin +instrument "${arguments[@]}"
staticprof record -o run.prof -- ./program training >/dev/null
# growth=30 is the default.
for flag in +growth=30 +model=gnn +profile=run.prof +model=random:1; do
  compile_with_plugin "$flag" "${arguments[@]}"
  list_regressions | sed "s/^/$flag /" >>regressions
done
assert_file_empty regressions
