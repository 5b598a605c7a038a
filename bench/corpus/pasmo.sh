# shellcheck shell=bash
about C++ assembler GPL-2.0-or-later

build() {
  "$CXX" -o pasmo -DVERSION='"0"' ./*.cpp
}

train() {
  for program in all black local macro rept showfcb showkeys showline undoc jumptable; do
    ./pasmo $program.asm out.bin out.symbols
  done
}
