# shellcheck shell=bash
about C image Zlib
needs libpng-dev

prepare() {
  ./configure --with-system-libs
}

build() {
  make CC="$CC" LD="$CC"
}

train() {
  src/optipng/optipng -o1 -snip -out compass.png src/gifread/img/compass.gif
  src/optipng/optipng -o1 -out photo.png "$INPUTS/photo.pgm"
}
