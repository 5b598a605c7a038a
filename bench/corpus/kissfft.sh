# shellcheck shell=bash
about C numerics BSD-3-Clause

build() {
  "$CC" -c kiss_fft{,r,nd,ndr}.c
  "$CC" -o fft -I. tools/fftutil.c ./*.o -lm
}

train() {
  for size in 1024 1000 1386 32,48; do
    ./fft -n $size "$INPUTS/speech.raw" spectrum
    ./fft -n $size -R "$INPUTS/speech.raw" spectrum
  done
}
