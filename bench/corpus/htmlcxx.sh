# shellcheck shell=bash
about C++ parser LGPL-2.0-only

build() {
  touch config.h
  gcc -w -c css/*.c
  "$CXX" -o parse -w -std=gnu++11 -D{VERSION,DEFAULT_CSS}='"0"' -I. -Ihtml -Icss htmlcxx.cc css/parser_pp.cc \
    html/{Node,ParserDom,ParserSax,utils,Uri}.cc ./*.o
}

train() {
  ./parse "$INPUTS/page.html"
  ./parse "$INPUTS/manual.html"
}
