# shellcheck shell=bash
about C++ bioinformatics GPL-3.0-or-later
needs zlib1g-dev

prepare() {
  echo '"0"' >src/version.hh
}

build() {
  "$CXX" -o tantan src/*.cc -lz
}

train() {
  ./tantan "$INPUTS/genome.fa"
  ./tantan -f 4 test/hg19_chrM.fa
  ./tantan -p test/titin_human.fa
}
