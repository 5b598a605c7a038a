# shellcheck shell=bash
about C++ data-structure BSD-3-Clause

build() {
  for tool in build find; do "$CXX" -o $tool -Isrc src/dawgdic-$tool.cc; done
}

train() {
  sort -u "$INPUTS/words.txt" | ./build -g >words.dic
  tr -cs '[:lower:]' '\n' <"$INPUTS/text.txt" >queries
  ./find words.dic <queries
  grep ... queries | head -n 20000 | ./find -g words.dic
}
