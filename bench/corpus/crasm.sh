# shellcheck shell=bash
about C assembler GPL-2.0-or-later

build() {
  make -C src CC="$CC"
}

train() {
  cd test || return
  for program in *.68* *.65* *.z80; do ../src/crasm -o out.hex "$program"; done
}
