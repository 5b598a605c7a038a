# shellcheck shell=bash disable=SC2034,SC2154
# bliss: find the automorphisms and canonical labelings of graphs.
needs='g++' cost=15 benchmark_set=test

# One unit parses the standard headers once.
prepare() {
  ln -s . bliss
  printf '#include "%s.cc"\n' defs graph heap orbit partition timer uintseqhash utils \
    >unity.cc
}

inputs() {
  generate graph shape=latin size=22 /dev/null >latin.graph
  generate graph shape=regular size=15000 /dev/null >regular.graph
}

build() {
  compile_library_cxx bliss -std=gnu++11 -Isrc src/unity.cc
  compile_cxx -std=gnu++11 -Isrc src/bliss.cc
}

train() { ./program -v=0 -can in/regular.graph && ./program -v=0 in/latin.graph; }
run() { for graph in in/*.graph; do ./program -v=0 -can "$graph"; done; }
