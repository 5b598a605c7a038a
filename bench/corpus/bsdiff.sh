# shellcheck shell=bash
about C compression BSD-2-Clause
needs libbz2-dev

build() {
  "$CC" -o bsdiff bsdiff.c -lbz2
  "$CC" -o bspatch bspatch.c -lbz2
}

train() {
  for file in code.c binary.dat; do
    sed -e '0~37d' -e 's/return/yield/' "$INPUTS/$file" >new
    ./bsdiff "$INPUTS/$file" new delta
    ./bspatch "$INPUTS/$file" patched delta
  done
}
