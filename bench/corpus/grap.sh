# shellcheck shell=bash
about C++ compiler BSD-3-Clause
needs bison flex

prepare() {
  ./configure --disable-dependency-tracking
  bison -y -d -o grap.cc grap.yy
  cp grap.hh y.tab.h
  flex -o grap_lex.cc grap_lex.ll
}

build() {
  "$CXX" -o grap -w -DHAVE_CONFIG_H -I. grap{,_lex,_parse,_draw,_pic,_tokenizer}.cc
}

train() {
  cd examples || return
  ../grap -d ../grap.defines example.ms
}
