# shellcheck shell=bash
about C text BSD-3-Clause
needs perl

prepare() {
  make libstemmer.a CFLAGS=-O0
}

build() {
  "$CC" -o compile compiler/*.c
  "$CC" -o stem -Iinclude examples/stemwords.c runtime/*.c \
    src_c/stem_UTF_8_{english,porter,french,german}.c libstemmer.a
}

train() {
  for algorithm in algorithms/*.sbl; do ./compile "$algorithm" -u -o stemmer; done
  tr -cs 'A-Za-z' '\n' <"$INPUTS/text.txt" >words
  for language in english porter french german; do ./stem -l $language -i words; done
}
