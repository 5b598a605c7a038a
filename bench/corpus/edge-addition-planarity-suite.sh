# shellcheck shell=bash
about C graph BSD-3-Clause

build() {
  "$CC" -o planarity -fcommon c/*.c
}

train() {
  # A triangulated grid with gaps, alone and with a few long edges.
  for extra in 0 4; do
    awk -v extra=$extra 'function edge(a, b) { list[a] = list[a] " " b; list[b] = list[b] " " a }
      BEGIN {
        srand(1)
        for (v = 0; v < 3540; v++) if (v % 60 < 59) {
          edge(v, v + 1)
          if (rand() < 0.8) edge(v, v + 60)
          if (rand() < 0.5) edge(v, v + 61)
        }
        while (extra--) edge(int(rand() * 1000), 2000 + int(rand() * 1000))
        print "N=3600"
        for (v = 0; v < 3600; v++) print v ":" list[v], -1
      }' >graph.txt
    # The exit status indicates whether the graph has the property.
    for test in -p -o -2 -3 -4; do ./planarity -s -q $test graph.txt out.txt || (($? == 1)); done
  done
}
