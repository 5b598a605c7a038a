# shellcheck shell=bash
about C++ text BSD-3-Clause

build() {
  "$CXX" -o simstring -std=gnu++98 -DNDEBUG -Iinclude frontend/main.cpp
}

train() {
  ./simstring -b -q -d words.db <"$INPUTS/words.txt"
  tr -cs '[:lower:]' '\n' <"$INPUTS/text.txt" | awk 'NR <= 5000' >queries
  ./simstring -d words.db -t 0.6 <queries
  ./simstring -d words.db -s jaccard -t 0.5 <queries
}
