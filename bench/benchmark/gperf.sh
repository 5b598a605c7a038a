# shellcheck shell=bash disable=SC2034,SC2154
# gperf: find perfect hash functions for words and identifiers.
needs='g++ make' cost=1

prepare() { ./configure; }

inputs() {
  prose | common_words '[a-z]+' 1300 >words
  code | common_words '[A-Za-z_][A-Za-z_0-9]+' 1300 >identifiers
}

build() {
  compile_cxx -Isrc/src -Isrc/lib src/src/*.cc src/lib/{getline,hash}.cc
}

train() { ./program in/words && ./program --switch=2 in/identifiers; }
run() { ./program -m 5 in/words && ./program -L C++ -l in/identifiers; }

run_tests() {
  mkdir -p tree/src && cp -r src/tests tree && cp program tree/src/gperf
  run_test make -k -C tree/tests check
}
