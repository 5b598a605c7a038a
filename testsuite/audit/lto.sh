#!/bin/bash
# Build notes survive LTO, and audit reports a link that lacked the plugin.
# Variants: -fident -fno-fat-lto-objects | -fident -ffat-lto-objects -g

# shellcheck source=testsuite/audit/support/units.sh
. "$TESTSUITE/audit/support/units.sh"

compile_with_plugin -flto -c main.c lib.c
assert_equal "$(get_audit_counts main.o lib.o)" predicted:4
compile_with_plugin -flto main.o lib.o -o partitioned
compile_with_plugin -flto -flto-partition=none main.o lib.o -o unpartitioned
compile_baseline -flto -flto-partition=max main.o lib.o -o without-late-passes 2>/dev/null
for file in partitioned unpartitioned without-late-passes .; do
  assert_equal "$(get_audit_counts $file)" predicted:4
done
staticprof audit . | sed -n '/late passes were skipped/,$s/^  //p' >listed
assert_equal "$(cat listed)" ./without-late-passes

compile_baseline -r -flto -flinker-output=rel main.o lib.o -o partial.o
staticprof audit partial.o | assert_no_match - 'Compiled without the plugin'
compile_with_plugin -flto partial.o -o completed
assert_equal "$(get_audit_counts completed)" predicted:4

compile_with_plugin -flto -ffat-lto-objects -c main.c lib.c
compile_baseline -fno-lto main.o lib.o -o fat
assert_equal "$(get_audit_counts fat)" predicted:4
staticprof audit fat | assert_no_match - 'late passes'

compile_baseline -flto -c lib.c
staticprof audit lib.o | assert_match - 'Compiled without the plugin' '^  lib.o$'
