# shellcheck shell=bash
about C++ bioinformatics public-domain

build() {
  "$CXX" -o probcons -DNumInsertStates=2 -DVERSION='"1"' Main.cc
}

train() {
  awk '/>/ && ++n > 14 { exit } 1' "$INPUTS/proteins.fa" >family.fa
  ./probcons family.fa
}
