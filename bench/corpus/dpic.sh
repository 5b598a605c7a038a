# shellcheck shell=bash
about C interpreter BSD-2-Clause

build() {
  "$CC" -o dpic main.c dpic.tab.c backend.c -lm
}

train() {
  cd examples/sources || return
  for picture in *.pic; do
    for format in -v -g -r; do ../../dpic -z $format "$picture" || true; done
  done
}
