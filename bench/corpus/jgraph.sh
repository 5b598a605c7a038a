# shellcheck shell=bash
about C graphics GPL-2.0-or-later

build() {
  mapfile -t sources < <(except '(sin.*|exit.c|jmalloc.c)' ./*.c)
  "$CC" -o jgraph -w -fcommon "${sources[@]}" -lm
}

train() {
  grep -LE 'shell|include' ./*.jgr | while read -r graph; do ./jgraph "$graph" </dev/null || true; done
  { echo newgraph newcurve marktype circle pts; head -n 5000 "$INPUTS/points.txt" | cut -d ' ' -f 2,3; } | ./jgraph
}
