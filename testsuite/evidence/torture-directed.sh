# shellcheck shell=bash
# One directed program triggers each transformation that other programs seldom
# do, and gives the same output with any profile.

run_torture -n 1 -c 1000001 directed >summary
assert_match summary '^\| directed \| 1 \| 1 \|'
for transformation in superblock-loop version specialize promote twin first-byte \
  scalar-chains dominant-case case-weights; do
  assert_match summary "^\| .$transformation. \| [1-9]"
done

# The driver rejects a transformation that has no pattern for its remark.
mkdir bench optimize
cp -r "$TESTSUITE/../evidence" .
cp -r "$TESTSUITE"/../bench/{__init__.py,lib} bench
chmod -R u+w bench evidence
sed 's/"twin"/"example"/' "$TESTSUITE/../optimize/transformations.def" \
  >optimize/transformations.def
assert_fails_with "REMARK_PATTERNS .* lacks 'example'" evidence/torture/run -o other
