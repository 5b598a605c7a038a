# shellcheck shell=bash
about C text GPL-2.0-only

build() {
  touch config.h
  "$CC" -o vilistextum -fcommon -D{VERSION,PACKAGE,RELEASEDATE}='"2"' -Isrc src/*.c
}

train() {
  for file in manual.html page.html; do
    ./vilistextum "$INPUTS/$file" -
    ./vilistextum --links --shrink-lines 1 -w 60 "$INPUTS/$file" -
  done
}
