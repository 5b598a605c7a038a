# shellcheck shell=bash
about C source-tool GPL-2.0-or-later

prepare() {
  ./configure
}

build() {
  make CC="$CC" ctags
}

train() {
  ./ctags -f tags --fields=+afiKmnsSz "$INPUTS"/{code.c,code.cpp,manual.html} ./*.[ch] ./*.mak
  ./ctags -f tags --language-force=sh configure
  ./ctags -x /usr/include/std*.h
}
