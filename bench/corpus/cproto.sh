# shellcheck shell=bash
about C source-tool public-domain
needs bison flex

prepare() {
  ./configure
}

build() {
  make CC="$CC" cproto
}

train() {
  for file in cproto.c semantic.c symbol.c lintlibs.c strkey.c; do
    ./cproto -s -v -I. -DHAVE_CONFIG_H $file
  done
}
