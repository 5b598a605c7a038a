#!/bin/bash
# Usage: job.sh DIRECTORY TEST VARIANT
# Run one test, and print its exit status, its CPU time and its name.

timeout_seconds=900
TIMEFORMAT=%1U+%1S
seconds=$({ time timeout -k 5 $timeout_seconds \
  bash "$TESTSUITE/lib/run-script.sh" "$@" </dev/null >"$1/.log" 2>&1; } 2>&1)
echo "$? ${seconds##*$'\n'} $2 $3"
