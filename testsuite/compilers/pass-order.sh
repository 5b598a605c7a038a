#!/bin/bash
# In each mode, this GCC runs the passes of plugin/passes.def and their anchors
# in the order of that file, and the plugin registers no other pass.

echo 'int main (void) { return 0; }' >x.c
$CC -E -P -x c "$TESTSUITE/../plugin/passes.def" \
  -D'SP_PASS(type, name, position, anchor, modes, ...)=name position anchor modes' |
  tr -d '"*' | grep staticprof >definitions

# Write to ./passes the name of each pass in a compile with the arguments.
list_passes() {
  compile_with_plugin -fdump-passes "$@" -c x.c 2>&1 |
    sed -En 's/^ *(ipa-|tree-|rtl-)?\*?([^ ]*) *:.*/\2/p' >passes
}

# Print the passes whose modes match $1, each with its anchor, in order.
list_expected_passes() {
  grep -E "$1" definitions | awk '
    pending && $3 != pending { print pending }
    $2 ~ /after/ && (pending == $3 || $3 != previous) { print $3 }
    { print $1; previous = $3; pending = $2 ~ /before/ ? $3 : "" }
    END { if (pending) print pending }'
}

# Check that ./passes has the arguments as a subsequence, each with an optional
# instance number.  Of passes that were registered separately under one name,
# GCC prints all but one as "(null)".
assert_pass_order() {
  printf '%s\n' "$@" | awk '
    NR == FNR { expected[NR] = $0; count[$0]++; total = NR; next }
    { name = expected[found + 1] }
    found < total && ($0 ~ "^" name "[0-9]*$" ||
                      ($0 == "(null)" && name ~ /staticprof/ && count[name] > 1)) {
      found++
    }
    END { if (found < total) print "pass " found + 1 ", " expected[found + 1] }
  ' - passes >misplaced
  assert_file_empty misplaced
}

# Check that no pass that matches $2 follows the last one that matches $1.
assert_none_after() {
  assert_match passes "$1"
  tac passes | sed -En "0,/$1/p" | assert_no_match - "$2"
}

# Check the passes of the mode $1, which the other arguments select.
check_mode() {
  local expected
  list_passes "${@:2}"
  mapfile -t expected < <(list_expected_passes "$1|ALL_MODES")
  assert_pass_order "${expected[@]}"
  printf '%s\n' "${expected[@]}" | grep staticprof | sort -u >expected_names
  grep staticprof passes | sed 's/[0-9]*$//' | sort -u |
    assert_files_equal expected_names -
}

check_mode ALL_MODES +witness
check_mode INSTRUMENTING +instrument=context
check_mode OPTIMIZING

# The passes also depend on the positions of these others, which are not anchors.
assert_pass_order staticprof_exports fnsplit staticprof_baseline
assert_pass_order staticprof_cases phiprop thread staticprof_hoist
assert_pass_order staticprof_loops vect staticprof_unroll dom staticprof_library optimized
assert_pass_order staticprof_convert cprop1 ce1 staticprof_release
assert_pass_order staticprof_padding shorten dwarf2 staticprof_describe
assert_none_after staticprof_cool '^sink'
assert_none_after staticprof_release '^ce[0-9]'
assert_none_after staticprof_dispatch '^(bbro|compgotos|jump|cfg)'
assert_none_after staticprof_library '^(thread|dom[0-9]|waccess|vrp)'
