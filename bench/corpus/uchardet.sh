# shellcheck shell=bash
about C++ text MPL-1.1

build() {
  "$CXX" -o uchardet -DVERSION='"0"' -Isrc src/{.,LangModels,tools}/*.cpp
}

train() {
  repeat 3 ./uchardet test/*/*.txt
  ./uchardet "$INPUTS"/{page,manual}.html
}
