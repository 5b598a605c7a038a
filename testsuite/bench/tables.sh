# shellcheck shell=bash
# The tables of docs/results.md match the committed result files, and bench/tables
# computes summaries from the rows that bench/run writes.

[ -x /usr/bin/python3 ] || skip_test 'Python is missing'
root=$TESTSUITE/..
"$root/docs/update-generated.py" --check "$root/docs/results.md"

# Write the result file $1 of date $2, with the other arguments as rows.
write_results() {
  printf '# %s\n' 'compiler: GCC 1' "cpu: CPU $2" "date: $2" commit:\ 0 command:\ run >"$1"
  printf '%s\n' "program variant seconds speed spread text compile${columns-}" "${@:3}" |
    tr ' ' '\t' >>"$1"
}

print_table() {
  "$root/bench/tables" --directory . benchmark
}

assert_fails_with 'no result file matches' print_table
baselines=('a O2 1 1 0 100 2' 'b O2 1 1 0 200 4')
write_results benchmark-b.tsv 2001 "${baselines[@]}" \
  'a O3 1 2 0 400 2' 'b O3 1 0.72 0 200 9' {a,b}' measured 1 9 0 100 1'

# The latest file that has a variant gives its column.
write_results benchmark-a.tsv 2002 "${baselines[@]}" \
  'a measured 1 1.5 0 100 2' 'b measured 1 1.5 0 200 4'
print_table >table
assert_match table '^\| .-O3. \| 1.200 \| 0.720 \| 2.00 \|$' \
  '^\| Measured \| 1.500 \|' '^\| b \| 0.72 \| 1.50 \|$' \
  '^\*.-O3.: GCC 1 on CPU 2001' '^\*Measured: GCC 1 on CPU 2002'

# The figures of `tests' cover only the programs that have tests.
write_results benchmark-plugin.tsv 2000 "${baselines[@]}" 'c O2 1 1 0 1 1' \
  {a,b,c}' predicted 1 1.25 0 1 1' {a,b}' measured 1 2 0 1 1' 'c measured 1 9 0 1 1' \
  'a tests 1 1.2 0 1 1' 'b tests 1 2.7 0 1 1'
"$root/bench/tables" --directory . benchmark-plugin >table
assert_match table 'with tests \| 2 \|' 'over -O2 \| 80% \|' 'over predicted \| 73% \|' \
  'against predicted \| 0.960 \(a\)' 'slower than predicted \| 1 \|' \
  '^\| b \| 1.25 \| 2.70 \| 2.00 \|$'
rm benchmark-plugin.tsv

# The loss table takes each program from its latest file.  A failed peer is credited
# with the speed of the program's best one, so clang's mean is 1.2 and pgo's 1.1.
columns=' set status' write_results peers-old.tsv 2001 \
  {a,b}' O2 1 1 0 100 1 test ok' {a,b}' pgo 1 1 0 100 1 test ok' \
  'a clang 1 1.19 0 100 1 test ok' {a,b}' measured 1 1.96 0 144 1 test ok'
columns=' set status' write_results peers-new.tsv 2002 \
  'b O2 1 1 0 100 1 test ok' 'b pgo 1 1.21 0 100 1 test ok' \
  'b clang - - - - - test failed' 'b measured 1 1 0 100 1 test ok'
"$root/bench/tables" --directory . peers >table
assert_match table '^\| clang: speed \| 1.200 \|' '^\| pgo: speed \| 1.100 \|' \
  'multiple .* \| 2.00 \|' 'text \| 1.20 \|' 'below 0.95 .* \| 1 \|'
assert_equal "$(tail -2 table)" '| b | test | 0.826 | 1.000 | pgo | 1.210 | clang (failed) |
| a | test | 1.647 | 1.960 | clang | 1.190 | |'

write_results benchmark-c.tsv 2003 "${baselines[0]}" 'a measured 1 1 0 100 2'
assert_fails_with 'do not have the same programs' print_table
echo 'too few columns' >>benchmark-c.tsv
assert_fails_with 'benchmark-c.tsv:9: expected 7 columns, found 1' print_table
sed -i '/^# cpu/d; $d' benchmark-c.tsv
assert_fails_with "the setup has no 'cpu'" print_table
