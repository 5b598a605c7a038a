# shellcheck shell=bash
about C font MIT-Click
needs fonts-urw-base35

build() {
  local flags=(-D_GNU_SOURCE -Iinclude -DVERSION='"1"' -include stdint.h -include string.h)
  "$CC" -c "${flags[@]}" clp.c t1lib.c
  for tool in t1asm t1disasm t1ascii t1binary; do
    "$CC" -o $tool "${flags[@]}" $tool.c clp.o t1lib.o
  done
}

train() {
  for font in /usr/share/fonts/X11/Type1/C059*.pfb; do
    ./t1disasm "$font" | ./t1asm -b | ./t1ascii | ./t1binary
  done
}
