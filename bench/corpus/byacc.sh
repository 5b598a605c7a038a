# shellcheck shell=bash
about C generator public-domain

prepare() {
  ./configure
}

build() {
  make CC="$CC"
}

train() {
  for grammar in test/{grammar,calc,calc1,calc3,expr.oxout}.y; do ./yacc -dv "$grammar"; done
}
