#!/bin/bash
# `pgo' optimizes a project whose makefile ignores CC and CFLAGS, does not
# optimize and has no `clean', after a build in place.  Its tests modify a source
# file, leave a daemon and fail.  Nothing but the profile changes.

project_name="it's \$a, b=c: d"
# shellcheck source=testsuite/pgo/support/project.sh
. "$TESTSUITE/pgo/support/project.sh"
cat >Makefile <<'END'
CC = gcc
CFLAGS = -O0 -Wall -Werror
all: demo demo.pc
demo: main.o digits.o
	gcc $^ -o $@
demo.pc:
	echo "Cflags: $(CFLAGS) $$CC $$CFLAGS $$LDFLAGS" | tee $@ >flags.h
check:
	@echo nothing to lint
test: demo
	./demo a1b22
	echo broken >>link.c
	setsid sh -c 'trap "" TERM; echo $$$$ >"$$TMPDIR/daemon"; exec sleep 600' &
	until [ -s "$$TMPDIR/daemon" ]; do sleep 0.01; done
	false
END
ln -s "$PWD/digits.c" link.c
make -s demo
list_sources >../before

run_pgo
assert_match "$report" 'raising that to -O2' 'some tests failed in make test' \
  '^Measured: 66.7% of the functions \(2 of 3\)' '%  multiply  digits.c:12$'
assert_no_match "$report" count_digits
assert_measured build-pgo/optimized/demo
build-pgo/optimized/demo 1
list_sources | assert_files_equal ../before -
assert_not_instrumented
cat build-pgo/optimized/{demo.pc,flags.h} | assert_no_match - 'plugin|staticprof|build-pgo'
assert_exit_status 1 kill -0 "$(<../daemon)"

# `flags' finds the profile, but not above the top of a checkout.
mkdir -p sub/checkout/.git
(cd sub && staticprof flags) | assert_match - 'profile=/.*/staticprof.prof '
(cd sub/checkout && staticprof flags) | assert_no_match - profile=
staticprof flags --no-profile | assert_no_match - profile=
staticprof flags --instrument | assert_no_match - profile=

# $CC and $CFLAGS apply although the makefile names another compiler.  A second
# run saves the old profile, and times a workload.
cp staticprof.prof ../first.prof
sed -i 's|^CC = .*|CC = /nonexistent/cc|' Makefile
printf '%s\n' '#if !defined FROM_CC || !defined FROM_CFLAGS' '#error' '#endif' >>main.c
CC="$CC -DFROM_CC" CFLAGS='-O2 -DFROM_CFLAGS' run_pgo --run './demo 12345'
assert_match "$report" 'with CC and CXX overridden' '^Speed: +[0-9.]+ times'
assert_no_match "$report" raising
assert_measured build-pgo/optimized/demo
assert_files_equal ../first.prof build-pgo/previous.prof
assert_files_differ ../first.prof staticprof.prof

# Corrupt lines, stale functions and the replacement of a workload's counts are
# reported.
echo '<<<<<<< HEAD' >>staticprof.prof
sed -i 's/^  int total = 0;/& if (argc > 9) count_digits (*argv);/' main.c
export CFLAGS='-O2 -DFROM_CC -DFROM_CFLAGS'
run_pgo --no-train -- CC=gcc
assert_match "$report" 'staticprof.prof:[0-9]+: skipped a corrupt line' '1 of those by stale'
run_pgo --no-rebuild --test './demo 1' -- CC=gcc
assert_match "$report" 'has the counts of a workload'
