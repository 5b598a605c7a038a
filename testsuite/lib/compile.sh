# shellcheck shell=bash
# Test helpers that run the compiler and the programs under test.

# Compile at -O2 with the variant's flags and the arguments, omitting those for the
# plugin.  -fno-ident omits the build note, which would make all outputs differ.
compile_baseline() {
  local word words=()
  for word in "${variant[@]}" "$@"; do
    [[ $word = +* ]] || words+=("$word")
  done
  $compiler -O2 -fchecking=2 -fno-ident -iquote "$TESTSUITE/lib" "${words[@]}"
}

# Like compile_baseline, with the plugin.
# An argument +NAME stands for -fplugin-arg-staticprof-NAME.
compile_with_plugin() {
  local words=("${variant[@]}" "$@")
  $compiler -O2 -fchecking=2 -fno-ident -iquote "$TESTSUITE/lib" \
    -fplugin="$STATICPROF_PLUGIN" "${words[@]/#+/-fplugin-arg-staticprof-}"
}

# Compile with the command $1 from now on.
use_compiler() {
  compiler=$1
}

# Use the plugin in the build directory $1, and the C compiler that it is for.
use_build() {
  STATICPROF_PLUGIN=$1/plugin/staticprof.so
  use_compiler "$(sed -n 's/^TARGET_GCC = //p' "$1/Makefile")"
}

# Succeed if GCC without the plugin builds a working program with these flags.
baseline_supports() {
  echo 'int main (void) { return 0; }' >baseline-probe.c
  compile_baseline "$@" baseline-probe.c -o baseline-probe && ./baseline-probe
}

gcov() {
  command "$GCOV" "$@"
}

staticprof() {
  "$STATICPROF" "$@"
}

# Run the unit test $1, with the optional argument $2.
run_unit_test() {
  "$BUILD/testsuite/unit-tests" "$@"
}

# Build ./instrumented from the other arguments, and record a run in profile $1.
record_profile() {
  compile_with_plugin +instrument "${@:2}" -o instrumented
  staticprof record -o "$1" -- ./instrumented >instrumented.out
}
