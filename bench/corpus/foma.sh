# shellcheck shell=bash
about C automata Apache-2.0
needs bison flex libreadline-dev zlib1g-dev

prepare() {
  bison -d -o regex.c regex.y
  flex -8 regex.l
  for lexer in lexc interface cmatrix; do flex -8 --prefix=$lexer $lexer.l; done
}

build() {
  mapfile -t sources < <(except '(cgflookup|flookup|foma|stack|iface|lex.*).c' ./*.c)
  "$CC" -c -w -D_GNU_SOURCE "${sources[@]}"
  plain -O0 -w -D_GNU_SOURCE lex.{yy,lexc,cmatrix}.c lexcread.c
  gcc -w -o foma foma.c stack.c iface.c lex.interface.c ./*.o -lreadline -lz
  gcc -w -o flookup flookup.c ./*.o -lz
}

train() {
  awk 'NR % 8 == 0' "$INPUTS/words.txt" >words
  ./foma -f "$WORKLOADS/foma.foma"
  ./flookup english.bin <"$INPUTS/words.txt"
}
