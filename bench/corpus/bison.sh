# shellcheck shell=bash
about C generator GPL-3.0-or-later
needs m4

prepare() {
  touch aclocal.m4 configure lib/config.in.h Makefile.in src/{parse-gram.[ch],scan-*.c}
  ./configure --disable-{nls,dependency-tracking} CFLAGS=-O0
  # shellcheck disable=SC2016 # The variable is make's to expand.
  echo 'headers: $(filter lib/%,$(BUILT_SOURCES))' | make -f Makefile -f - headers
}

build() {
  make CC="$CC" src/bison
}

train() {
  export BISON_PKGDATADIR=$PWD/data
  for grammar in src/parse-gram.y examples/c/{bistromathic/parse,glr/c++-types}.y \
    examples/c++/calc++/parser.yy "$WORKLOADS/bison.y"; do
    src/bison -d -Wall -o parser.c "$grammar"
    src/bison -d --report=all --graph --xml -Flr.type=ielr -o parser.c "$grammar"
    src/bison -d -Flr.type=canonical-lr -o parser.c "$grammar"
  done
  src/bison -Wcounterexamples -o parser.c "$WORKLOADS/bison.y"
}
