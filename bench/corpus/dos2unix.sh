# shellcheck shell=bash
about C text BSD-2-Clause

build() {
  make CC="$CC" ENABLE_NLS= dos2unix unix2dos
}

train() {
  ./unix2dos -n "$INPUTS/text.txt" dos.txt
  ./dos2unix -i dos.txt "$INPUTS/code.c"
  ./dos2unix -n dos.txt unix.txt
  iconv -f latin1 -t utf-16 "$INPUTS/page.html" | LC_ALL=C.UTF-8 ./dos2unix
}
