# shellcheck shell=bash
about C assembler GPL-3.0-or-later

build() {
  mkdir -p bin test/results
  "$CC" -o bin/M1 -fcommon M1-macro.c stringify.c M2libc/bootstrappable.c
  "$CC" -o bin/blood-elf -fcommon blood-elf.c stringify.c M2libc/bootstrappable.c
  "$CC" -o bin/hex2 -fcommon hex2*.c M2libc/bootstrappable.c
}

train() {
  repeat 3 sh test/test9/hello.sh
  repeat 3 bin/M1 -f test/test3/defs -f test/test3/lisp.s --big-endian \
    --architecture knight-native -o lisp.hex2
}
