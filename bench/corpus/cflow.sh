# shellcheck shell=bash
about C source-tool GPL-3.0-or-later

prepare() {
  ./configure --disable-nls --disable-dependency-tracking
  make -C gnu CFLAGS=-O0
}

build() {
  "$CC" -o flow -DHAVE_CONFIG_H -DLOCALEDIR='""' -I. -Ignu -Isrc -Isrc/wordsplit src/{,wordsplit/}*.c gnu/libgnu.a
}

train() {
  ./flow --brief --all "$INPUTS/code.c"
  ./flow --xref -i s src/*.c
  ./flow --reverse --brief --format=posix gnu/*.c
}
