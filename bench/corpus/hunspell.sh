# shellcheck shell=bash
about C++ text LGPL-2.1-or-later
needs hunspell-en-us

prepare() {
  sed 's/@HAVE_VISIBILITY@/0/' src/hunspell/hunvisapi.h.in >src/hunspell/hunvisapi.h
}

build() {
  plain -Isrc/hunspell src/tools/example.cxx
  "$CXX" -o example example.o src/hunspell/*.cxx
}

train() {
  tr -cs 'A-Za-z' '\n' <"$INPUTS/text.txt" | head -n 8000 >words
  ./example /usr/share/hunspell/en_US.{aff,dic} words
}
