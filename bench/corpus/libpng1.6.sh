# shellcheck shell=bash
about C image Libpng
needs zlib1g-dev

prepare() {
  cp scripts/pnglibconf.h.prebuilt pnglibconf.h
}

build() {
  "$CC" -c png{,error,get,mem,read,rio,rtran,rutil,set,trans,wio,write,wtran,wutil}.c
  for tool in png2pnm pnm2png; do gcc -o $tool -I. contrib/pngminus/$tool.c ./*.o -lz -lm; done
}

train() {
  ./pnm2png "$INPUTS/photo.ppm" colour.png
  ./pnm2png -i "$INPUTS/photo.pgm" grey.png
  for picture in ./*.png contrib/pngsuite/bas*.png; do ./png2pnm "$picture" picture.pnm; done
}
