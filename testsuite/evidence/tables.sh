# shellcheck shell=bash
# The tables that evidence/tables prints match the result files, and no result
# file has an absolute path.

[ -x /usr/bin/python3 ] || skip_test 'Python is missing'
root=$TESTSUITE/..
"$root/docs/update-generated.py" --check "$root"/docs/{evidence,distributions,profiling}.md
cat "$root"/{bench,evidence}/results/*.tsv >all.tsv
assert_no_match all.tsv '(^|[[:space:]=@])/[a-z]'
