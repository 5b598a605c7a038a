# shellcheck shell=bash
about C assembler GPL-3.0-or-later

build() {
  "$CC" -o z80asm -fcommon -DVERSION='"1"' z80asm.c expressions.c
}

train() {
  head -c 16384 "$INPUTS/binary.dat" >disk.rom
  for _ in {1..20}; do
    for file in examples/*.asm tests/pass.asm; do
      ./z80asm -I headers -I examples -llisting -o image "$file"
    done
  done
}
