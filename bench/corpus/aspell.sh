# shellcheck shell=bash
about C++ text LGPL-2.1-or-later
needs aspell-en perl

prepare() {
  ./configure --prefix=/usr --enable-{pkglibdir,pkgdatadir,debian-dict-dir}=/usr/lib/aspell \
    --enable-compile-in-filters --enable-32-bit-hash-fun --disable-{nls,curses,shared} \
    --disable-dependency-tracking
  make gen/{dirs.h,static_filters.src.cpp}
}

build() {
  "$CXX" -o aspell -std=gnu++11 -fno-exceptions -DHAVE_CONFIG_H -DLOCALEDIR='""' \
    -I{.,gen,common,interfaces/cc,modules/speller/default} \
    {common,lib,prog,modules/{filter,tokenizer,speller/default}}/*.cpp
}

train() {
  local aspell=(./aspell --lang=en --home-dir=. --filter-path=modules/filter/modes
    --encoding=utf-8)
  head -n 2500 "$INPUTS/text.txt" | sed 's/^/^/' | "${aspell[@]}" pipe
  "${aspell[@]}" --mode=html list <"$INPUTS/manual.html"
  "${aspell[@]}" --mode=texinfo list <manual/aspell.texi
  "${aspell[@]}" --mode=nroff list <manual/aspell.1
  head -n 20000 "$INPUTS/words.txt" | "${aspell[@]}" munch-list
  "${aspell[@]}" create master ./words.rws <"$INPUTS/words.txt"
}
