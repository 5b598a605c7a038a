# shellcheck shell=bash
about C text Artistic-1.0
needs groff-base

build() {
  "$CC" -o rman -DVOLLIST='"1:2:3"' -DMANTITLEPRINTF='"%s(%s)"' -DMANREFPRINTF='"%s.%s"' \
    -DPOLYGLOTMANVERSION='"3"' rman.c
}

train() {
  for _ in {1..20}; do cat rman.1; done >source.1
  groff -man -Tascii -P-c source.1 >formatted.1
  for format in html latex rtf pod; do
    ./rman -f $format source.1
    ./rman -f $format formatted.1
  done
}
