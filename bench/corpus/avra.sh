# shellcheck shell=bash
about C assembler GPL-2.0-or-later

build() {
  "$CC" -o avra -DVERSION='"1"' -DDEFAULT_INCLUDE_PATH='"includes"' src/*.c
}

train() {
  cd examples || return
  for program in throttle.asm testcode*.asm ../tests/regression/*/test.asm; do
    ../avra -I ../includes -l listing -m map "$program" || true
  done
}
