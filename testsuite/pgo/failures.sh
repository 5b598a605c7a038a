#!/bin/bash
# No failure or interruption of `pgo' loses the profile or the previous result,
# or leaves an instrumented file.

# shellcheck source=testsuite/pgo/support/project.sh
. "$TESTSUITE/pgo/support/project.sh"
assert_fails_with 'no build files for CMake, Meson' staticprof pgo
touch CMakeCache.txt
assert_fails_with 'is a build directory' staticprof pgo
rm CMakeCache.txt
cat >Makefile <<'END'
demo: main.c digits.c
	$(CC) -O2 $^ -o $@
	eval "$$AFTER_BUILD"
END
assert_fails_with 'cannot load' staticprof pgo --plugin main.c
assert_fails_with 'main.c.* not a staticprof profile' staticprof pgo -o main.c
assert_fails_with 'not created by this command' staticprof pgo --work ..
assert_fails_with 'cannot read staticprof.prof' staticprof pgo --no-train

# Without tests, the build is predicted.
run_pgo
assert_match "$report" 'no tests were found' '^Profile: +none'
assert_equal "$(get_audit_counts build-pgo/optimized/demo)" predicted:3
test ! -e staticprof.prof

# The counts of tests that hang are used.  Under load, a short timeout can expire
# before the program has run.
# shellcheck disable=SC2016 # The command expands it.
for timeout in 1 10 100; do
  run_pgo --timeout $timeout --test './demo 1 && touch "$TMPDIR/trained"; sleep 600' ||
    test ! -e ../trained
  [ ! -e ../trained ] || break
done
assert_match "$report" "timed out after $timeout s"
assert_measured build-pgo/optimized/demo
cp staticprof.prof ../expected.prof
cp build-pgo/optimized/demo ../expected

assert_unchanged() {
  assert_files_equal ../expected.prof staticprof.prof
  assert_files_equal ../expected build-pgo/optimized/demo
  assert_not_instrumented
  find "$TMPDIR" -maxdepth 1 -name 'staticprof.*' >../temporary-files
  assert_file_empty ../temporary-files
}

assert_fails_with 'failed with exit status 1' staticprof pgo --run './demo none'
assert_unchanged
# shellcheck disable=SC2016 # The build expands it.
AFTER_BUILD='[ "${PWD##*/}" != optimized ]' \
  assert_fails_with 'the optimized build failed' staticprof pgo --test './demo 123'
assert_unchanged

# Run `pgo' with the arguments until it creates ../ready, and then terminate it.
interrupt_pgo() {
  rm -f ../ready
  "$STATICPROF" pgo "$@" &
  until [ -e ../ready ]; do
    kill -0 $!
    sleep 0.05
  done
  assert_fails_with 'another .* is using' staticprof pgo
  kill $!
  assert_exit_status 130 wait $!
}
# shellcheck disable=SC2016 # The commands expand it.
pause='touch "$TMPDIR/ready"; sleep 600'
interrupt_pgo --test "./demo 123; $pause"
assert_unchanged
interrupt_pgo --build "make; $pause" --run './demo 123'
assert_unchanged
test ! -e demo

# In place, a build that is up to date is repeated, and the optimized program
# remains after timing.  Other binaries keep their modification times.
make -s
cp demo other
stat -c %y other >../time
run_pgo -o ../other.prof --build make --run './demo 123'
assert_match "$report" '^Speed:'
assert_measured demo
stat -c %y other | assert_files_equal ../time -
assert_unchanged

# A build that ignores modification times does not keep its plain program, and
# one that compiles nothing is not a result.
rm demo
# shellcheck disable=SC2016 # The build expands it.
build='[ -e demo ] || cc -o"$PWD/demo" main.c digits.c'
run_pgo -o ../other.prof --build "$build" --run './demo 123'
assert_measured demo
assert_fails_with 'compiled nothing' staticprof pgo --no-train --build "$build"

# An object without probes, which the build compiles only once, is kept.
echo 'const char table[] = "x";' >table.c
build='[ -e configured ] || { cc -c table.c && touch configured; }; cc main.c digits.c table.o -o demo'
run_pgo -o ../other.prof --build "$build" --run './demo 123'
assert_measured demo
rm table.c table.o configured

# A compiler that is not called through $PATH needs $STATICPROF_FLAGS.
build="PATH='$PATH'; $CC -O2 main.c digits.c -o demo"
assert_fails_with 'compiled nothing with the plugin' staticprof pgo --build "$build"
run_pgo --no-train --build "$build \$STATICPROF_FLAGS; echo Cflags: \$STATICPROF_FLAGS >demo.pc"
assert_measured demo
assert_match demo.pc '^Cflags: *$'

# A build that needs the parent directory runs in place.  Its target `test' only
# builds the test program, which is C++.
mkdir inner
cd inner || exit
cat >Makefile <<'END'
test: ../main.c ../digits.c
	c++ -x c++ $^ -o $@
END
sed -i 's/argv\[argc - 1\]/"a1"/' ../main.c
run_pgo
assert_match "$report" 'building in place' '^Training: ./test succeeded'
assert_measured test
