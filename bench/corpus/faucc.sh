# shellcheck shell=bash
about C compiler GPL-2.0-or-later
needs bison flex

prepare() {
  bison -d -o parse.c parse.y
  flex -o scan.c scan.l
  touch config.h
}

build() {
  mapfile -t sources < <(except faucc.c ./*.c)
  "$CC" -o cc1 -w -fcommon "${sources[@]}"
}

train() {
  # Some of the tests use features that the compiler lacks.
  for program in test/test[0-9]*.c test/test-{bda,conv,expr,if,switch}.c; do
    cpp -P "$program" >program.i || continue
    for target in i386 i286; do ./cc1 -O 1 -b $target program.i program.s || true; done
  done
}
