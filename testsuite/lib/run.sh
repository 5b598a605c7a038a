#!/bin/sh
# A strict wrapper of runtest: Automake lets `make check' pass without DejaGnu, and
# DejaGnu lets it pass without a test.

[ "$1" != --version ] || exit 0
if ! command -v runtest >/dev/null; then
  echo "DejaGnu is missing; on Debian, install dejagnu" >&2
  exit 1
fi

rm -f staticprof.sum
runtest "$@"
status=$?
passed=$(grep -c '^PASS:' staticprof.sum)
failed=$(grep -cE '^(FAIL|UNRESOLVED|ERROR):' staticprof.sum)
echo "${passed:=0} passed, ${failed:=0} failed"
[ "$status" = 0 ] && [ "$failed" = 0 ] && [ "$passed" -gt 0 ]
