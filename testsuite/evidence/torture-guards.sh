# shellcheck shell=bash
# Generated programs with guarded values, unusual types and trapping statements
# give the same output with any profile.

run_torture -n 8 guards >summary
assert_match summary '^\| guards \| 8 \| 8 \|' '^\| .branch-free. \| [1-9]'
