# shellcheck shell=bash
about C solver GPL-2.0-or-later

build() {
  "$CC" -o cl -DENABLE_LONG_OPTIONS cl.c cliquer.c graph.c reorder.c
}

train() {
  ./cl -q -q -u "$INPUTS/graph.dimacs"
  ./cl -q -q -a "$INPUTS/graph.dimacs"
}
