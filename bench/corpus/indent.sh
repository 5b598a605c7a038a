# shellcheck shell=bash
about C source-tool GPL-3.0-or-later

prepare() {
  ./configure --disable-nls
}

build() {
  make -C src CC="$CC" CPPFLAGS='-include locale.h' indent
}

train() {
  for style in -gnu -kr -linux; do
    cat src/{indent,lexi,output,parse,comments}.c | src/indent $style -st
  done
}

run_tests() {
  cd regression || return
  sh TEST
}
