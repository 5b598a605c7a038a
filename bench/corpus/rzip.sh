# shellcheck shell=bash
about C compression GPL-2.0-or-later
needs libbz2-dev

prepare() {
  ./configure
}

build() {
  make CC="$CC" rzip
}

train() {
  cat "$INPUTS"/{text.txt,binary.dat,code.c,manual.html,records.json,code.c} >archive
  ./rzip -6 archive
  ./rzip -d archive.rz
}
