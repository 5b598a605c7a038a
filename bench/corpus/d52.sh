# shellcheck shell=bash
about C disassembler GPL-3.0-or-later

build() {
  make CC="$CC -fcommon" d52 dz80
}

train() {
  for program in cyclefiles/*.hex; do [ ! -e "$program" ] || ./d52 -t -d "$program"; done
  tail -c 900000 "$INPUTS/binary.dat" | head -c 30000 >rom.bin
  ./d52 -b -d rom
  ./dz80 -b -d rom
}
