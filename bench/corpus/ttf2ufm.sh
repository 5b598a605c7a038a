# shellcheck shell=bash
about C font BSD-4-Clause
needs fonts-dejavu-core

build() {
  "$CC" -o convert -w -fcommon -std=gnu89 ttf2pt1.c pt1.c ttf.c bdf.c bitmap.c ft.c runt1asm.c -lm
}

train() {
  ./convert -a -e /usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf serif
}
