# shellcheck shell=bash
about C source-tool BSD-3-Clause
needs libncurses-dev

prepare() {
  ./configure --disable-dependency-tracking
}

build() {
  make -C src CC="$CC" cscope
}

train() {
  cp "$INPUTS"/{code.c,code.cpp} .
  src/cscope -b -k -q code.c code.cpp src/*.[ch]
  for query in -0name -1main -2main -3free '-6str[a-z]*cmp.*==' -4error; do src/cscope -d -L "$query"; done
}
