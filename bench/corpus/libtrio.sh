# shellcheck shell=bash
about C text ISC

build() {
  "$CC" -c -w trio.c trionan.c triostr.c
  gcc -w -o regression regression.c ./*.o -lm
}

train() {
  ./regression || true
}
