# shellcheck shell=bash
about C audio LGPL-2.1-or-later

prepare() {
  ./configure --disable-shared --disable-sndfile
}

build() {
  "$CC" -o encode -DHAVE_CONFIG_H -I. -Ibuild -Ilibtwolame libtwolame/*.c simplefrontend/*.c -lm
}

train() {
  ./encode "$INPUTS/music.wav" music.mp2
}
