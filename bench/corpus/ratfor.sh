# shellcheck shell=bash
about C compiler LicenseRef-public-domain

build() {
  touch config.h
  "$CC" -o ratfor -w -I. -DS_CHAR=char ratfor.c lookup.c getopt.c
}

train() {
  for _ in {1..200}; do cat ./*.r; done >all.ratfor
  ./ratfor all.ratfor
}
