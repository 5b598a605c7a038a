#!/bin/bash
# The generated tables of the manual are up to date; `make docs' updates them.

command -v python3 >/dev/null || skip_test 'Python is missing'
export PYTHONDONTWRITEBYTECODE=1
update=$TESTSUITE/../docs/update-generated.py

assert_exit_status 0 "$update" --check

# The check fails on a table that lacks a row, and an update restores the row.
grep -v '^| .strict. |' "$TESTSUITE/../docs/plugin.md" >page.md
assert_fails_with 'out of date: page.md' "$update" --check page.md
"$update" page.md
assert_files_equal "$TESTSUITE/../docs/plugin.md" page.md
