# shellcheck shell=bash
about C audio Apache-2.0

build() {
  "$CC" -o encode -I{.,amrwbenc/inc,common/include} ./*.c amrwbenc/src/*.c common/*.c
}

train() {
  head -c 300000 "$INPUTS/speech.wav" >speech.wav
  ./encode -r 23850 speech.wav high.amr
  ./encode -r 8850 -d speech.wav low.amr
}
