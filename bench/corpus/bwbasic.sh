# shellcheck shell=bash
about C interpreter GPL-2.0

prepare() {
  sh configure
}

build() {
  make CC="$CC" bwbasic
}

train() {
  ./bwbasic "$WORKLOADS/bwbasic.bas"
}
