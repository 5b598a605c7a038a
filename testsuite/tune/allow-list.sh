# shellcheck shell=bash
# Random settings from the allow-list change neither the results of random
# functions nor their being constant-time in the baseline.  TUNE_SEEDS sets the
# number of settings; SELECTS_SEED and SELECTS_COUNT, the seed and the number of
# functions.

# shellcheck source=testsuite/tune/support/tune.sh
. "$TESTSUITE/tune/support/tune.sh"
support=$TESTSUITE/ifcvt/support

compile_baseline "$support/generate.c" -o generate
./generate "${SELECTS_SEED:-7}" "${SELECTS_COUNT:-100}" >functions.c
compile_baseline -mno-red-zone -c "$support/single-step.c"
arguments=(-fno-checking -iquote "$support" functions.c single-step.o -o program)
compile_baseline "${arguments[@]}"
./program | sort >expected
assert_in_range "$(wc -l <expected)" 20 100000

compile_with_plugin +instrument "${arguments[@]}"
staticprof record -o run.prof -- ./program training >/dev/null
for seed in $(seq 0 "${TUNE_SEEDS:-3}"); do
  settings=$(print_random_settings "$seed" 0.4)
  [ "$seed" != 0 ] || settings='avx2=256 -fvect-cost-model=unlimited vectorize-all=1'
  print_tuning run.prof "$settings" >x.tuning
  compile_with_plugin +profile=run.prof +tuning=x.tuning -fopt-info "${arguments[@]}" 2>info
  assert_match info 'is tuned'
  ./program | sort | comm -23 expected - | sed "s/\$/: $settings/" >>regressions
done
assert_file_empty regressions
