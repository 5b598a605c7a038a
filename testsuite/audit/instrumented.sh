#!/bin/bash
# Instrumented code fails an audit, even in a stripped file.
# Variants: -fident | -fident -flto

# shellcheck source=testsuite/audit/support/units.sh
. "$TESTSUITE/audit/support/units.sh"

record_profile run.prof main.c lib.c
strip --remove-section=.comment instrumented
assert_exit_status 1 staticprof audit instrumented >report
assert_match stderr '1 file has instrumented code'
assert_match report '^Instrumented:$'
staticprof audit --allow-instrumented instrumented

compile_with_plugin -fprofile-generate main.c lib.c -o gcov-instrumented
assert_exit_status 1 staticprof audit gcov-instrumented

compile_with_plugin +profile=run.prof main.c lib.c -o optimized
staticprof audit optimized "$STATICPROF" "$STATICPROF_PLUGIN" | assert_no_match - ^Instrumented
