# shellcheck shell=bash
# A helper for the tests of calling contexts.

# list_call_chains PROFILE FUNCTION
# Print the contexts of FUNCTION in PROFILE, sorted, as lines of the form
# `main;caller;FUNCTION CALLS'.  Contexts that differ only in line numbers are
# summed.
list_call_chains() {
  staticprof show -n 0 -f "$2" "$1" | sed -n '/^Hot contexts/,/^$/p' |
    sed -E 's/:[0-9]+ > /;/g; s/[^ ;]*:[0-9]+ in //' |
    awk -v name="$2" '$3 ~ name "$" { calls[$3] += $1 }
      END { for (chain in calls) print chain, calls[chain] }' |
    sort
}
