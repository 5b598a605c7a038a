# shellcheck shell=bash
about C text Zlib

build() {
  "$CC" -o nkf nkf.c utf8tbl.c
}

train() {
  for _ in {1..30}; do ./nkf -w nkf.1j nkf.doc; done >japanese
  for code in -s -e -j -w16 '-j -M' '-e -f60' '-w -Z1 --katakana'; do
    xargs ./nkf <<<"$code japanese" | ./nkf -w
  done
}
