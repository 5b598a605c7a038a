# shellcheck shell=bash
about C biology LicenseRef-public-domain

build() {
  "$CC" -o seg -w -std=gnu89 seg.c genwin.c -lm
}

train() {
  repeat 3 ./seg "$INPUTS/proteins.fa" 25 3.0 3.3 -x
  ./seg "$INPUTS/proteins.fa" 45 3.4 3.75
  ./seg prion.fa
}
