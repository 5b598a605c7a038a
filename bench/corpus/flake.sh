# shellcheck shell=bash
about C audio LGPL-2.1-or-later

prepare() {
  ./configure
}

build() {
  "$CC" -o encode -std=gnu99 -fgnu89-inline -DHAVE_CONFIG_H -I. -Ilibflake {libflake,flake}/*.c -lm
}

train() {
  ./encode -q -5 "$INPUTS/music.wav" -o music.flac
  ./encode -q -9 "$INPUTS/speech.wav" -o speech.flac
}
