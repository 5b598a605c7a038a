# shellcheck shell=bash
about C generator BSD-3-Clause
needs m4 bison flex automake libtool autopoint

prepare() {
  autoreconf -fi
  ./configure --disable-nls --disable-shared --disable-bootstrap
  make -C src flex
}

build() {
  rm src/flex src/flex-*.o
  make -C src CC="$CC" flex
}

train() {
  for scanner in src/scan.l examples/manual/{pascal,dates,numbers}.lex; do
    for tables in -Cem -Cfe; do src/flex $tables -o scanner.c "$scanner"; done
  done
}
