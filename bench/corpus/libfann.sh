# shellcheck shell=bash
about C learning LGPL-2.1-or-later

build() {
  "$CC" -c -Isrc/include src/floatfann.c
  gcc -o examples/mushroom -Isrc/include examples/mushroom.c floatfann.o -lm
}

train() {
  cd examples || return
  ./mushroom
}
