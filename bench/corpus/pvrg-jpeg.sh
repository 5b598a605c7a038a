# shellcheck shell=bash
about C image LicenseRef-public-domain
needs flex

prepare() {
  flex -o lexer.c lexer.l
}

build() {
  "$CC" -o jpeg -w -std=gnu89 -fcommon ./*.c -lm
}

train() {
  tail -c $((960 * 639)) "$INPUTS/photo.pgm" >photo.raw
  ./jpeg -iw 960 -ih 639 -s lossy.jpg photo.raw
  ./jpeg -d -s lossy.jpg lossy.raw
  ./jpeg -iw 960 -ih 639 -k 4 -s lossless.jpg photo.raw
  ./jpeg -d -s lossless.jpg lossless.raw
}
