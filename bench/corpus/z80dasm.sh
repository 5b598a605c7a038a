# shellcheck shell=bash
about C assembler GPL-2.0-or-later

prepare() {
  ./configure
}

build() {
  make -C src CC="$CC"
}

train() {
  tail -c 600000 "$INPUTS/binary.dat" | head -c 30000 >image.bin
  src/z80dasm -a -l -t -g 0 image.bin
}
