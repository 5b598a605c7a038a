# shellcheck shell=bash
# bench/collect keeps each package's graphs and profile, goes on after a failure,
# and resumes.

# shellcheck source=testsuite/bench/support/drivers.sh
. "$TESTSUITE/bench/support/drivers.sh"

# The driver always compiles with `gcc'.
write_script mocks/gcc <<END
#!/bin/sh
PATH='${PATH#*:}' exec $CC "\$@"
END
write_script bench/corpus/support/make-inputs <<'END'
#!/bin/sh
echo 100 >"$1/count"
END
cat >bench/corpus/tiny.sh <<'END'
about C test MIT
prepare() { mv main.c prepared.c; }
build() { "$CC" prepared.c -o tiny; }
train() { repeat 2 ./tiny "$(<"$INPUTS/count")"; }
build_tests() { cp tiny unit; }
run_tests() { ./unit 3 && false; }
END
cp bench/corpus/{tiny,broken}.sh
echo 'train() { false; }' >>bench/corpus/broken.sh
cp -r cache/source/{tiny,broken}

bench/collect --list >list
assert_match_count 2 list '^(broken|tiny) +C +test +MIT$'

assert_fails_with 'failed: broken$' bench/collect -j2 --tests >report
assert_match report '^\[1/2\] broken: FAILED to train' '^1 of 2 packages collected' \
  '^\[2/2\] tiny: prepare [0-9]+ s, build [0-9]+ s, train [0-9]+ s, test [0-9]+ s$'
assert_equal "$(cat cache/corpus/tiny/about)" $'tiny\t2.0-1\tC\ttest\tMIT'
assert_match cache/corpus/tiny/tests.prof '"name":"main"'
staticprof features cache/corpus/tiny/{graphs,measured.prof} >rows
assert_in_range "$(wc -l <rows)" 21 100

cp bench/corpus/{tiny,broken}.sh
bench/collect >report
assert_match report '^\[1/1\] broken: prepare' '^2 of 2 packages collected'
assert_no_match report 'shared inputs'

assert_fails_with "no recipe for 'other'" bench/collect other
echo 'needs absent' >>bench/corpus/tiny.sh
assert_fails_with 'missing Debian packages: absent;' bench/collect --redo tiny
