# shellcheck shell=bash
about C interpreter BSD-3-Clause
needs automake

prepare() {
  autoreconf -fi
  ./configure
  make
}

build() {
  rm src/dash src/*.o src/bltin/*.o
  make -C src CC="$CC"
}

train() {
  src/dash -n configure
  src/dash "$WORKLOADS/dash.sh" <"$INPUTS/text.txt"
}
