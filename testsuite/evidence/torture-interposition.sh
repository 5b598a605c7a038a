# shellcheck shell=bash
# A generated shared library gives the same output with any profile, while the
# executable interposes some of its functions.

run_torture -n 2 -c 1000002 interposition >summary
assert_match summary '^\| interposition \| 1 \| 1 \|' '^\| .direct-call. \| [1-9]'
