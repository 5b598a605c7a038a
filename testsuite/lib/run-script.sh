#!/bin/bash
# Usage: run-script.sh DIRECTORY TEST VARIANT
# Run DIRECTORY/.script, the script of TEST, with the helper functions that
# testsuite/README.md lists.  The first command that fails ends the test.
# shellcheck disable=SC2034 # The helpers use the variables.
set -eEuo pipefail
shopt -s inherit_errexit

cd "$1"
test_name=$2
src=${test_name##*/}
export fixtures=$TESTSUITE/fixtures TMPDIR=$PWD
cp "$TESTSUITE/$test_name" "$src" && chmod u+w "$src"

compiler=$CC
[[ $src != *.cc ]] || compiler=$CXX
variant=()
for word in $3; do
  if [ "$word" = c++ ]; then
    compiler=$CXX
  elif [ "$word" != c ]; then
    variant+=("$word")
  fi
done

# The ERR trap: print each line of the test's script that is on the call stack.
report_failure() {
  local frame
  [ "$BASH_SUBSHELL" = 0 ] || exit 1
  for ((frame = 1; frame < ${#BASH_SOURCE[@]}; frame++)); do
    [ "${BASH_SOURCE[frame]}" != ./.script ] ||
      echo "$test_name:${BASH_LINENO[frame - 1]}: failed:" \
        "$(sed -n "${BASH_LINENO[frame - 1]}s/^ *//p" .script)" >&2
  done
  exit 1
}
trap report_failure ERR

# Print the arguments as an error message, and fail.
fail_test() {
  echo "$*" >&2
  return 1
}

# Report the test as unsupported on this machine, for the reason $1.
skip_test() {
  echo "$1"
  exit 77
}

# Skip the test unless these commands exist.
require_commands() {
  local name
  for name; do
    command -v "$name" >/dev/null || skip_test "$name is missing"
  done
}

. "$TESTSUITE/lib/compile.sh"
. "$TESTSUITE/lib/assertions.sh"
. "$TESTSUITE/lib/inspect.sh"
. "$TESTSUITE/lib/scenarios.sh"

# shellcheck source=/dev/null
. ./.script
