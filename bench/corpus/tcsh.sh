# shellcheck shell=bash
about C interpreter BSD-3-Clause
needs libncurses-dev

prepare() {
  ./configure --disable-nls
}

build() {
  make CC="$CC" tcsh
}

train() {
  ./tcsh -f "$WORKLOADS/tcsh.csh" "$INPUTS/text.txt"
}
