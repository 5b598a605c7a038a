# shellcheck shell=bash
about C geometry BSD-3-Clause

prepare() {
  echo '#define CCD_DOUBLE' >src/ccd/config.h
}

build() {
  "$CC" -c -Isrc -DCCD_STATIC_DEFINE src/*.c
  gcc -o collide -DCU_ENABLE_TIMER -Isrc -Isrc/testsuites -DCCD_STATIC_DEFINE src/testsuites/{bench,support,cu/cu}.c ./*.o -lm
}

train() {
  ./collide 100
}
