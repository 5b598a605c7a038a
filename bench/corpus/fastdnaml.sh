# shellcheck shell=bash
about C bioinformatics GPL-2.0-or-later

build() {
  "$CC" -o fastdnaml -w source/fastDNAml.c -lm
}

train() {
  for data in testdata/*.phy; do ./fastdnaml <"$data" || true; done
}
