# shellcheck shell=bash
about C markup GPL-3.0-or-later
needs automake

prepare() {
  autoreconf -fi
  ./configure
}

build() {
  "$CC" -o unrtf -DHAVE_CONFIG_H -DPKGDATADIR='"outputs"' -I. src/*.c
}

train() {
  for format in html text latex; do
    for document in tests/*.rtf; do ./unrtf -P outputs --nopict --$format "$document" || :; done
  done
}
