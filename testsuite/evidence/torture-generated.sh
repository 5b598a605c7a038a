# shellcheck shell=bash
# Generated programs give the same output with any profile, and trigger the
# transformations that are rare in real programs.

run_torture -n 4 generated >summary
assert_match summary '^\| generated \| 4 \| 4 \|'
for transformation in superblock-loop version dispatch copy-size promote first-byte; do
  assert_match summary "^\| .$transformation. \| [1-9]"
done

run_torture -n 2 erratic >summary
assert_match summary '^\| erratic \| 2 \| 2 \|' '^\| .branch-free. \| [1-9]' \
  '^\| .select-to-branch. \| [1-9]'

run_torture -n 3 -c '[23]$' contexts >summary
assert_match summary '^\| contexts \| 2 \| 2 \|' '^\| .clone. \| [1-9]' '^\| .specialize. \| [1-9]'
