# shellcheck shell=bash
# Test helpers that extract data from assembly, dumps, profiles and binaries.

# Print the number of the line of $src that has a comment beginning with $1.
get_marked_line() {
  grep -n "[/]\* $1" "$src" | cut -d: -f1
}

# Print the assembly of function $1 in file $2, with its cold part.
get_function_assembly() {
  sed -n "/^\"\?$1\"\?:/,/^\t\.size\t\"\?$1\"\?,/p" "$2" | grep .
}

# Print the body of function $1 in the GCC dump $2.
get_function_dump() {
  sed -En "/^[[:alpha:]][^:]* [*&]*$1 \(.*\)\$/,/^\}/p" "$2" | grep .
}

# Print the number of conditional jumps in function $1 of the x86 assembly $2.
# Prints nothing if the function is missing.
count_conditional_jumps() {
  local text
  text=$(get_function_assembly "$1" "$2") || fail_test "$2 has no function $1" || return
  grep -Ec '^\s+j[^m]' <<<"$text" || [ $? = 1 ]
}

# Print the plugin's remarks in $1, the output of -fopt-info-all, that report a
# transformation: all but those on the profile source and on missed optimizations.
list_transformations() {
  assert_match "$1" 'staticprof: [a-z]+ weights for' || return
  sed -En '/ missed: |staticprof: [a-z]+ weights for/d; /staticprof: /p' "$1"
}

# Print the size in bytes of the code in the object file $1.
get_text_size() {
  size -A "$1" | awk '/^\.text/ { sum += $2 } END { print sum }'
}

# Print the dump of the early or the late stage, for a compile of the
# arguments.  GCC reads -fdump-* before it loads plugins, hence `all'.
dump_early_stage() {
  compile_with_plugin -fdump-ipa-all-blocks-details -dumpbase early -c "$@" -o early.o
  cat early.*i.staticprof
}

dump_late_stage() {
  compile_with_plugin -fdump-tree-all-blocks-details -dumpbase late -c "$@" -o late.o
  cat late.*t.staticprof
}

# Print the edges of the profiles given, as edges.awk describes.
list_edges() {
  awk -f "$TESTSUITE/lib/edges.awk" "$@"
}

# Print, on one line, the weights in profile $1 of function $2's edges of the
# kinds $3, such as tf for true and false.
get_edge_weights() {
  list_edges "$1" | awk -v name="$2" -v kinds="$3" \
    '$1 == name && index(kinds, $4) { print $5 }' | xargs
}

# Print the entry count of function $2 in the profile $1, once for each unit.
get_entry_counts() {
  list_edges "$1" | awk -v name="$2" '$1 == name && $3 == 0 { print $5 }' | xargs
}

# Audit the arguments, and print the nonzero function counts on one line, each as
# STATUS:COUNT.
get_audit_counts() {
  staticprof audit --json --allow-instrumented "$@" | tr -d '",' | awk '
    /^  [a-z]/ { selected = /^  (functions|skipped):/; next }
    selected && $2 > 0 && !/total|skipped/ { print $1 $2 }' | sort | xargs
}
