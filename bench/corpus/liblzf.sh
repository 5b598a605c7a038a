# shellcheck shell=bash
about C compression BSD-2-Clause

prepare() {
  ./configure
}

build() {
  "$CC" -o lzf lzf.c lzf_c.c lzf_d.c
}

train() {
  for file in text.txt binary.dat records.json code.c photo.ppm; do
    ./lzf -c <"$INPUTS/$file" >packed
    ./lzf -d <packed | cmp - "$INPUTS/$file"
  done
}
