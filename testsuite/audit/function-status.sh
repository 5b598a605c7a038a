#!/bin/bash
# Each function is counted under its profile source, or under the reason for
# skipping it.  An unrelated profile causes no warning, but fails --min-measured.
# Variants: -fident | c++ -fident

# shellcheck source=testsuite/audit/support/units.sh
. "$TESTSUITE/audit/support/units.sh"

# Check that lib.c, compiled with the other arguments, has the counts $1.
assert_audit_counts() {
  compile_with_plugin "${@:2}" -c lib.c
  assert_equal "$(get_audit_counts lib.o)" "$1"
}

assert_audit_counts predicted:3
assert_audit_counts unoptimized:3 -O0
assert_audit_counts unoptimized:3 -Og
assert_audit_counts size:3 -Os
assert_audit_counts 'excluded:1 predicted:2' +exclude=unused
assert_audit_counts 'cold:1 predicted:2' '-Dunused=__attribute__((cold)) unused'
assert_audit_counts unpredicted:3 +model=gcc
assert_audit_counts instrumented:3 +instrument
assert_audit_counts without_plugin:3 +disable
readelf -p .comment lib.o | assert_no_match - staticprof
compile_with_plugin -fno-ident -c lib.c
readelf -S lib.o | assert_no_match - '\.comment'

record_profile run.prof main.c lib.c
assert_audit_counts 'measured:2 predicted:1' +profile=run.prof
staticprof audit --min-weighted 100 --min-measured 66 lib.o >report
assert_match report '^Functions +3$' '^  measured +2 +66.7%$' '^  predicted +1 +33.3%$'
assert_exit_status 1 staticprof audit --min-measured 67 lib.o
assert_match stderr '66.6% of 3 functions are measured or matched, which is under 67%'

sed -i 's|return x / 2|if (x > 99) sink--; &|' lib.c
assert_audit_counts 'matched:1 measured:1 predicted:1' +profile=run.prof

echo 'int other (int x) { return x ? 3 : x; }' >other.c
compile_with_plugin +profile=run.prof -Werror -c other.c 2>messages
assert_file_empty messages
assert_exit_status 1 staticprof audit --json --min-measured 1 other.o >report
assert_match report '"passed": false' '"format": "staticprof-audit"' '"0.0% of 1 func'

compile_with_plugin -Os -c lib.c
assert_exit_status 1 staticprof audit --min-weighted 26 lib.o other.o >report
assert_match report '^  skipped +3 +75.0%$' '^    at -Os or -Oz +3 '
