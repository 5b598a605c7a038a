# shellcheck shell=bash
about C assembler BSD-4-Clause
needs bison

prepare() {
  cd as31 || return
  bison -d -o parser.c parser.y
}

build() {
  "$CC" -o assemble -fcommon -DVERSION='"2"' as31/{as31,emitter,lexer,parser,run,symbol}.c
}

train() {
  for program in examples/*.asm; do ./assemble -l "$program"; done
}
