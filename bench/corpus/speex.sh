# shellcheck shell=bash
about C audio BSD-3-Clause

prepare() {
  ./configure --disable-shared --disable-binaries --disable-sse
}

build() {
  # The FFT and the psychoacoustic model are unused copies of other packages' code.
  mapfile -t sources < <(except '(testenc|kiss_|smallft|vorbis).*' libspeex/*.c)
  "$CC" -c -DHAVE_CONFIG_H -I. -Iinclude -Iinclude/speex "${sources[@]}"
  for band in testenc testenc_wb; do
    gcc -o $band -DHAVE_CONFIG_H -I. -Iinclude -Iinclude/speex libspeex/$band.c ./*.o -lm
  done
}

train() {
  head -c 1200000 "$INPUTS/speech.raw" >speech.raw
  ./testenc speech.raw narrow.raw
  # This one ends with status 1 even on success.
  ./testenc_wb speech.raw wide.raw || (($? == 1))
}
