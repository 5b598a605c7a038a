# shellcheck shell=bash
about C++ parser MIT

build() {
  for tool in pretty condense simpledom; do "$CXX" -o $tool -Iinclude example/$tool/$tool.cpp; done
}

train() {
  ./pretty <"$INPUTS/records.json" | ./condense
  ./condense <bin/data/sample.json | ./pretty
  ./simpledom
}
