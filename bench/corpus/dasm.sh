# shellcheck shell=bash
about C assembler GPL-2.0-or-later

build() {
  make -C src CC="$CC" dasm
}

train() {
  cd test || return
  for program in *.bin.ref; do
    # Some of the programs need options that only the test script gives.
    ../src/dasm "${program%.bin.ref}.asm" -f1 -oout.bin -lout.list -DINEEPROM || :
  done
}
