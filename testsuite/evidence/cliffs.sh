# shellcheck shell=bash
# A sample of `make cliffs': the byte and call kernels execute at most 1.15 times
# the instructions of plain GCC, predicted or trained with a trip count of 0.

command -v valgrind >/dev/null || skip_test 'Valgrind is missing'
[ -x /usr/bin/python3 ] || skip_test 'Python is missing'
[[ $($CC -dumpmachine) = $(uname -m)* ]] || skip_test 'Valgrind needs native programs'
[ "$($CC -dumpversion | cut -d. -f1)" -ge 16 ] || skip_test 'the limit is for GCC 16'

"$TESTSUITE/../evidence/cliffs/run.py" -j 1 -O 2 -u bytes calls \
  -b predicted no-trips --save cliffs.tsv | tee report
assert_match_count 2 report ', 0 of [0-9]{3} counts fail'
"$TESTSUITE/../evidence/tables" --directory . cliffs >table
assert_match_count 2 table '^\| -O2 \| [a-z-]+( \| [0-9.]+){2} \| 0 \|'
