# shellcheck shell=bash
# Csmith's programs give the same output with any profile.

command -v csmith >/dev/null || skip_test 'Csmith is missing'
run_torture -n 8 csmith >summary
assert_match summary '^\| csmith \| 8 \|'
