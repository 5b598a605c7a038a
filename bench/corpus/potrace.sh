# shellcheck shell=bash
about C image GPL-2.0-or-later
needs zlib1g-dev

prepare() {
  ./configure --disable-shared
}

build() {
  make -C src CC="$CC" potrace mkbitmap
}

train() {
  src/mkbitmap -s 2 -o photo.pbm "$INPUTS/photo.pgm"
  for backend in svg eps pdf pgm; do src/potrace -b $backend -o traced photo.pbm; done
}
