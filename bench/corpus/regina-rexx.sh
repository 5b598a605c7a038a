# shellcheck shell=bash
about C interpreter LGPL-2.0-or-later

prepare() {
  ./configure
}

build() {
  make CC="$CC" rexx
}

train() {
  ./rexx "$WORKLOADS/regina-rexx.rexx" "$INPUTS/text.txt"
}
