# shellcheck shell=bash
about C game LicenseRef-public-domain
needs bison flex

prepare() {
  flex -t scan.l >scan.c
  bison -y -o defs.c defs.y
}

build() {
  "$CC" -o dealer -w -fcommon -DNDEBUG -DSTD_RAND {dealer,defs,pbn,c4,pointcount}.c -lm
}

train() {
  for hands in Examples/Descr.*; do
    { echo generate 40000; grep -v '^generate' "$hands"; } | ./dealer -s 1
  done
}
