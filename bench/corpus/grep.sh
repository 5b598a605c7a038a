# shellcheck shell=bash
about C text GPL-3.0-or-later

prepare() {
  touch aclocal.m4 configure config.hin Makefile.in ./*/Makefile.in
  ./configure --disable-{nls,perl-regexp,dependency-tracking} CFLAGS=-O0
}

build() {
  make -C lib CC="$CC"
  make -C src CC="$CC" grep
}

train() {
  awk 'NR % 50 == 0' "$INPUTS/words.txt" >list
  for locale in C C.UTF-8; do
    export LC_ALL=$locale
    src/grep -rn --include='*.[ch]' -C2 malloc lib src
    src/grep -rliI 'free software' lib m4 tests
    src/grep -Fwof list "$INPUTS/text.txt"
    src/grep -Ei --color=always '\<(king|queen)s?\>' "$INPUTS/text.txt"
    src/grep -Ev '^\s*(/?\*|$)' "$INPUTS/code.c"
    src/grep -Ec '^[0-9]{4},[a-m][[:alpha:]]+,[0-9]+\.[0-9]*5,' "$INPUTS/records.csv"
    src/grep -abo 'href="[^"]*"' "$INPUTS"/*.html
    src/grep -x '\(..\).*\1' "$INPUTS/words.txt"
  done
}
