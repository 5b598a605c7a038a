# shellcheck shell=bash
# Assertions for tests.  Patterns are extended regular expressions, and the file
# name - is the standard input.

# Check that each further argument matches a line of the file $1.
assert_match() {
  local text pattern
  text=$(cat -- "$1")
  for pattern in "${@:2}"; do
    grep -Eq -- "$pattern" <<<"$text" ||
      fail_test "$(head -n 12 <<<"$text")"$'\n'"no line of $1 matches /$pattern/"
  done
}

# Check that exactly $1 lines of file $2 match $3.  An empty file fails, since it
# would pass any negative check.
assert_match_count() {
  local text found
  text=$(cat -- "$2")
  [ -n "$text" ] || fail_test "$2 is empty"
  found=$(grep -Ec -- "$3" <<<"$text" || [ $? = 1 ])
  [ "$found" = "$1" ] || fail_test "$found lines of $2 match /$3/, expected $1"
}

assert_no_match() {
  assert_match_count 0 "$1" "$2"
}

assert_file_empty() {
  [[ -f $1 && ! -s $1 ]] || fail_test "$1 is not empty: $(head "$1")"
}

assert_files_equal() {
  [ -s "$1" ] || fail_test "$1 is empty"
  diff -u -- "$1" "$2" | head -n 40
}

assert_files_differ() {
  [[ -s $1 && -s $2 ]] || fail_test "$1 or $2 is empty"
  ! cmp -s -- "$1" "$2" || fail_test "$1 and $2 are identical"
}

assert_equal() {
  [[ -n $1 && $1 = "$2" ]] || fail_test "got '$1', expected '$2'"
}

# Check that the number $1 is between $2 and $3, inclusive.
assert_in_range() {
  awk -v x="$1" -v low="$2" -v high="$3" \
    'BEGIN { exit !(x ~ /^[0-9.e+-]+$/ && x >= low && x <= high) }' ||
    fail_test "'$1' is not between $2 and $3"
}

# Check that a command exits with status $1.  Its messages go to ./stderr.
assert_exit_status() {
  local status=0
  "${@:2}" 2>stderr || status=$?
  [ "$status" = "$1" ] || fail_test "$(cat stderr)"$'\n'"status $status, expected $1"
}

# Check that a command fails, without crashing, and that its messages match $1.
assert_fails_with() {
  local status=0
  "${@:2}" 2>stderr || status=$?
  assert_match stderr "$1"
  assert_no_match stderr 'internal compiler error'
  assert_in_range "$status" 1 125
}
