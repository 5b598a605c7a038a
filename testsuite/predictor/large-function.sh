#!/bin/bash
# Every branch of a function with 20,000 blocks is predicted by the network.

awk 'BEGIN {
  print "void f (int); void large (const int *v) {"
  for (i = 0; i < 10000; i++)
    printf "if (v[%d] > %d) f (%d);\n", i, i % 7, i
  print "}"
}' >large.c
compile_with_plugin +model=gnn +emit=out -O1 -fno-checking -flto -c large.c
list_edges out/large.c* | awk '$4 == "t" && $5 != $6' >changed
assert_in_range "$(wc -l <changed)" 9990 10000
