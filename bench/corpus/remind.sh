# shellcheck shell=bash
about C interpreter GPL-2.0-only

prepare() {
  ./configure
}

build() {
  mapfile -t sources < <(except 'rem2ps.c|json.c' src/*.c)
  "$CC" -o src/remind -w -DHAVE_CONFIG_H -DSYSDIR=. "${sources[@]}" -lm
}

train() {
  cd tests || return
  ../src/remind -q -s12 ../examples/defs.rem 1 Jan 2020 12:00
  ../src/remind -q -c6 ../examples/defs.rem 1 Jan 2022 12:00
  ../src/remind -q -r test.rem 16 Feb 1991 12:13 '*10' || true
}
