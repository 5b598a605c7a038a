#!/bin/bash
# A function above the size limit keeps GCC's guesses, with a remark and a count
# in the build note.  The late stage skips a caller that has inlined it.

# Compile a function of $1 branches, which inlining then removes.
compile_branches() {
  awk -v n="$1" 'BEGIN {
    print "void f (void); extern int v;"
    print "static void large (int k) { if (k) {"
    while (n--)
      print "if (v) f ();"
    print "} else f (); }"
    print "void caller (void) { if (v) large (0); }"
  }' >large.c
  compile_with_plugin -O1 -fno-checking -fno-tree-{fre,dse,pta} -fident +model=gnn \
    -fopt-info-all -c large.c 2>&1 | grep staticprof >remarks
  nm large.o | assert_no_match - ' large'
}

compile_branches 100
assert_match remarks 'predicted weights for large' 'refined weights for caller'
compile_branches 50000
assert_match remarks "missed: staticprof: large keeps GCC's own guesses: .* limit is 100000" \
  'predicted weights for caller'
assert_no_match remarks 'weights for large|refined weights'
assert_equal "$(get_audit_counts large.o)" 'large:1 predicted:1'
