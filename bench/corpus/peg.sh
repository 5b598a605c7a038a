# shellcheck shell=bash
about C generator MIT

build() {
  "$CC" -c src/{tree,compile}.c
  for tool in peg leg; do "$CC" -o $tool src/$tool.c ./*.o; done
}

train() {
  for grammar in src/peg.peg examples/{dc,dcv,test}.peg; do ./peg -o parser.c "$grammar"; done
  for grammar in src/leg.leg examples/{basic,calc,wc}.leg; do ./leg -o parser.c "$grammar"; done
}
