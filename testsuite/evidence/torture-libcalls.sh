# shellcheck shell=bash
# One generated program triggers each transformation of library calls, and gives
# the same output with any profile.

run_torture -n 1 libcalls >summary
assert_match summary '^\| libcalls \| 1 \| 1 \|'
for transformation in first-byte short-copy format stdio ctype; do
  assert_match summary "^\| .$transformation. \| [1-9]"
done
