# shellcheck shell=bash
about C++ audio LGPL-2.1-or-later

prepare() {
  touch include/soundtouch_config.h
}

build() {
  "$CXX" -o soundstretch -DSOUNDTOUCH_DISABLE_X86_OPTIMIZATIONS -Iinclude \
    source/Sound{Touch,Stretch}/*.cpp
}

train() {
  ./soundstretch "$INPUTS/music.wav" out.wav -tempo=20 -bpm
  ./soundstretch "$INPUTS/music.wav" out.wav -pitch=-3 -quick
  ./soundstretch "$INPUTS/speech.wav" out.wav -rate=15 -speech
}
