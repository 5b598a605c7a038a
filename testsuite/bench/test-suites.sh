# shellcheck shell=bash
# The variant `tests' of bench/run trains on a package's own tests, which may fail,
# and omits the programs that have none.

# shellcheck source=testsuite/bench/support/drivers.sh
. "$TESTSUITE/bench/support/drivers.sh"

cp -r cache/source/{tiny,untested}
cp bench/benchmark/{tiny,untested}.sh
echo 'int library_function (int x) { return x > 2; }' >cache/source/tiny/library.c
echo 'int library_function (int); int main (int argc, char **argv)
  { return library_function (argc); }' >cache/source/tiny/unit.c
cat >>bench/benchmark/tiny.sh <<'END'
build() { compile_library tiny src/library.c && compile src/prepared.c; }
build_tests() { compile_test unit package/unit.c; }
run_tests() { run_test tests/unit too many; run_test tests/unit; }
END

bench/run -r1 -v tests >report 2>progress
assert_match progress '^tiny: 1 of 2 tests passed$'
assert_match report '^tiny .* s +[0-9.]+ [0-9.]+$' '^untested .* s +-$'
assert_match cache/benchmark/tiny/run-tests-*/profile '"name":"library_function"'

echo 'run_tests() { run_test tests/unit too many; }' >>bench/benchmark/tiny.sh
assert_fails_with 'no test passed' bench/run -b -v tests tiny
