# shellcheck shell=bash
about C assembler GPL-2.0-or-later

build() {
  "$CC" -o 64tass -DREVISION='"0"' ./*.c -lm
}

train() {
  for cpu in --m6502 --m65c02 --m65816; do
    ./64tass -a $cpu -L listing -l labels -o out.prg "$WORKLOADS/64tass.asm"
  done
}
