# shellcheck shell=bash disable=SC2034,SC2154
# lrs: enumerate the vertices of polyhedra by reverse search, in exact arithmetic.
cost=3 benchmark_set=test

# Of the library's three arithmetics, this is the one with 64-bit integers.
build() {
  compile_library lrs -std=gnu17 -DLRSLONG -DSAFE -DLRS_QUIET src/lrs{lib,long,driver}.c
  compile -std=gnu17 -DLRSLONG -DSAFE src/lrs.c
}

# The comments have times.
enumerate_vertices() {
  for polyhedron; do ./program "src/ine/$polyhedron.ine" | grep -v '^\*'; done
}

train() { enumerate_vertices cocoa13/{bv5,perm6} metric/mp5; }
run() { enumerate_vertices cocoa13/perm7 test/{in6,metric80_16}; }
