# shellcheck shell=bash
about C audio Apache-2.0

build() {
  "$CC" -o encode -Iaacenc/{inc,basic_op} -I. -Icommon/include ./*.c aacenc/{basic_op,src}/*.c common/*.c
}

train() {
  ./encode -r 128000 "$INPUTS/music.wav" music.aac
  head -c 1000000 "$INPUTS/speech.wav" >speech.wav
  ./encode -r 24000 speech.wav speech.aac
}
