# shellcheck shell=bash
about C audio LGPL-2.0

build() {
  "$CC" -o shineenc -Isrc/lib src/{lib,bin}/*.c -lm
}

train() {
  ./shineenc -q -b 128 "$INPUTS/music.wav" music.mp3
  ./shineenc -q -b 48 "$INPUTS/speech.wav" speech.mp3
}
