# shellcheck shell=bash
about C geometry GPL-2.0-or-later

build() {
  touch src/config.h
  "$CC" -o admesh -DVERSION='"0"' src/*.c -lm
}

train() {
  # A torus with missing, reversed and slightly displaced facets.
  awk 'function vertex(i, j,    r) {
      r = 30 + 9 * cos(j % 60 * 0.10472) + (rand() < 0.002) * 0.001
      print "vertex", r * cos(i % 200 * 0.031416), r * sin(i % 200 * 0.031416), 9 * sin(j % 60 * 0.10472)
    }
    function facet(a, b, c, d) {
      if (rand() < 0.004) return
      print "facet normal 0 0 0\nouter loop"
      if (rand() < 0.02) { vertex(c, d); vertex(a, b) } else { vertex(a, b); vertex(c, d) }
      vertex(i + 1, j + 1)
      print "endloop\nendfacet"
    }
    BEGIN {
      srand(1)
      print "solid torus"
      for (i = 0; i < 200; i++) for (j = 0; j < 60; j++) { facet(i, j, i + 1, j); facet(i, j + 1, i, j) }
      print "endsolid torus"
    }' >torus.stl
  ./admesh --write-off=torus.off -b repaired.stl torus.stl
  ./admesh --x-rotate=30 -a turned.stl repaired.stl
}
