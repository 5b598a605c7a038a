# shellcheck shell=bash
about C image GPL-3.0-or-later

build() {
  "$CC" -c -DNDEBUG -DUSE_SSE=0 {blur,kmeans,libimagequant,mediancut,mempool,nearest,pam}.c
  gcc -o quantize -I. "$WORKLOADS/libimagequant.c" ./*.o -lm
}

train() {
  ./quantize <"$INPUTS/photo.ppm"
}
