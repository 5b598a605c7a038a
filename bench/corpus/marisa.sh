# shellcheck shell=bash
about C++ database BSD-2-Clause

build() {
  plain -Iinclude tools/{cmdopt,marisa-benchmark}.cc
  "$CXX" -o benchmark -Iinclude -Ilib ./*.o lib/marisa/*.cc lib/marisa/grimoire/*/*.cc
}

train() {
  ./benchmark -N 1 -n 3 "$INPUTS/words.txt"
}
