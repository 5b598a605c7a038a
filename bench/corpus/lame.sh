# shellcheck shell=bash
about C audio LGPL-2.0-or-later

prepare() {
  ./configure --disable-shared --disable-gtktest --disable-nasm
  sed -i '/HAVE_XMMINTRIN_H\|HAVE_TERMCAP\|HAVE_NCURSES/d' config.h
}

build() {
  "$CC" -o lame -DHAVE_CONFIG_H -I. -Iinclude -Ilibmp3lame -Impglib {libmp3lame,mpglib}/*.c \
    frontend/{main,lame_main,brhist,console,get_audio,lametime,parse,timestatus}.c -lm
}

train() {
  ./lame --quiet -b 128 "$INPUTS/music.wav" constant.mp3
  ./lame --quiet -V 3 "$INPUTS/music.wav" variable.mp3
  ./lame --quiet --decode variable.mp3 decoded.wav
}
