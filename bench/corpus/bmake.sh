# shellcheck shell=bash
about C build-tool BSD-4-Clause

prepare() {
  sh configure --without-meta --without-filemon
}

build() {
  sed "s|^CC=.*|CC=\$CC|" make-bootstrap.sh | sh
}

train() {
  for test in unit-tests/{modts,modmisc,modmatch,varcmd,forloop,forsubst,cond1,ternary}.mk; do
    ./bmake -m mk -r -n -f "$test" || :
  done
  head -n 4000 "$INPUTS/words.txt" | sed 's/$/.c/' >sources
  xargs touch <sources
  printf '%s\n' PROG=program 'SRCS!=cat sources' NOMAN= '.include <prog.mk>' >big.mk
  ./bmake -m "$PWD/mk" -n -f big.mk program
}
