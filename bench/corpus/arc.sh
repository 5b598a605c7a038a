# shellcheck shell=bash
about C compression GPL-2.0

build() {
  make CC="$CC" arc
}

train() {
  cp "$INPUTS"/{text.txt,binary.dat,code.c,photo.pgm} .
  ./arc a all.arc text.txt binary.dat code.c photo.pgm
  ./arc v all.arc
  ./arc t all.arc
  ./arc p all.arc code.c
}
