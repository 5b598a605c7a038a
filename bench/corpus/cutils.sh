# shellcheck shell=bash
about C source-tool BSD-2-Clause
needs bison flex

prepare() {
  ./configure
}

build() {
  make -C lib CC="$CC"
  make -C src CC="$CC -fcommon"
}

train() {
  src/cobfusc/cobfusc -a "$INPUTS/code.c"
  src/chilight/chilight -f html_color "$INPUTS/code.c"
  src/cunloop/cunloop "$INPUTS/code.c"
  src/yyextract/yyextract src/cundecl/parser.y
}
