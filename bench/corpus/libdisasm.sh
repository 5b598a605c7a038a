# shellcheck shell=bash
about C disassembler ClArtistic

build() {
  touch config.h
  "$CC" -o disassemble -w -I. -Ilibdisasm -DPACKAGE_VERSION='"0"' libdisasm/*.c x86dis/x86dis.c
  # Make 32-bit code to read, without needing the 32-bit headers.
  for part in x86_format ia32_insn ia32_operand; do
    gcc -E -Ilibdisasm libdisasm/$part.c | gcc -m32 -O1 -w -x c -c -o $part.o -
  done
}

train() {
  for object in ./*.o; do
    objcopy -O binary -j .text "$object" text
    for syntax in att intel xml; do ./disassemble -s $syntax -r 0 "$(wc -c <text)" -f text; done
  done
}
