# shellcheck shell=bash
about C interpreter GPL-3.0-or-later

prepare() {
  # A bundled copy of a benchmark program.
  plain -DLINUX pcre.c
}

build() {
  "$CC" -o newlisp -DLINUX -DNEWLISP64 -fno-strict-aliasing newlisp.c pcre.o \
    nl-{symbol,math,list,liststr,string,filesys,sock,import,xml-json,web,matrix,debug}.c -lm -ldl
}

train() {
  ./newlisp "$WORKLOADS/newlisp.lsp" "$INPUTS/text.txt"
}
