#!/bin/bash
# The raw counters, context profile and notes that staticprof 0.1 wrote are read
# without loss.  version-1.sh covers graphs, models and older profiles, and
# tune/ covers tunings, results and captures.

released=$fixtures/released

# Raw counters decode to the profiles that the release made of them, with two
# more keys in the header.
remove_totals() { sed -E '1s/,"total":[0-9]+,"size":[0-9]+//' "$1"; }
tar -xzf "$released/counters.tar.gz" --no-same-owner
assert_match edge-counters/*.units '"format":"staticprof-counters","version":5'
staticprof sample -o edges.prof edge-counters
remove_totals edges.prof | assert_files_equal "$released/edges.prof" -
staticprof sample -o context.prof context-counters
remove_totals context.prof | assert_files_equal "$released/context.prof" -

# Every key of a profile survives reading and writing.
assert_match "$released/context.prof" '"value.count"' '"target.name"' \
  '"context.callers"' '"phases"' '"hash.code"'
for name in edges context predicted; do
  staticprof merge --strict -o copy.prof "$released/$name.prof"
  assert_files_equal "$released/$name.prof" copy.prof
done
staticprof show "$released/context.prof" |
  assert_match - '^ +4000 .* main:30 > sample.c:19 in visit'

# The notes supply the source path, each block's lines and the explanations.
mkdir emitted
cp "$released/sample.c" .
cp "$released/predicted.prof" emitted/unit.prof
cp "$released/predicted.notes" emitted/.unit.prof.notes
assert_exit_status 0 staticprof compare edges.prof emitted >comparison
assert_file_empty stderr
assert_match comparison 'if \(x % 4 == 0\)' '\(x & 3\) == 0' '54\.7% true' \
  '46\.3% true'
staticprof show --lcov predicted.info emitted >/dev/null
assert_match predicted.info '^DA:12,' '^DA:30,'
