# shellcheck shell=bash
about C graphics LGPL-2.0-or-later

prepare() {
  ./configure --disable-dependency-tracking
}

build() {
  "$CC" -o draw -w -DLIBART_COMPILATION -DHAVE_CONFIG_H -I. art_*.c libart-features.c testart.c -lm
}

train() {
  for picture in testpat gradient dist dash; do ./draw $picture; done
}
