#!/bin/bash
# Code compiled without the plugin is counted and listed, alone or linked with
# code compiled with it.
# Variants: -fident

# shellcheck source=testsuite/audit/support/units.sh
. "$TESTSUITE/audit/support/units.sh"

compile_with_plugin -c main.c
compile_baseline -c lib.c
compile_baseline main.o lib.o -o mixed
compile_baseline main.c lib.o -o baseline
assert_equal "$(get_audit_counts baseline)" without_plugin:4
assert_equal "$(get_audit_counts baseline lib.o)" without_plugin:4
assert_equal "$(get_audit_counts mixed)" 'predicted:1 without_plugin:3'
assert_equal "$(get_audit_counts mixed main.o lib.o)" 'predicted:1 without_plugin:3'
assert_exit_status 1 staticprof audit --min-weighted 95 mixed >report
assert_match report '^Compiled without the plugin' '^  mixed$'

compile_with_plugin -c lib.c
compile_baseline main.c lib.o -o mixed
assert_equal "$(get_audit_counts mixed)" 'predicted:3 without_plugin:1'
