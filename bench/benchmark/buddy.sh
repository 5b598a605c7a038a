# shellcheck shell=bash disable=SC2034,SC2154
# BuDDy's calculator: prove circuits equivalent with binary decision diagrams.
needs='g++' cost=3

prepare() {
  printf '#define %s\n' 'PACKAGE_VERSION ""' {MAJOR,MINOR}'_VERSION 2' >src/config.h
}

build() {
  compile_objects -fPIC src/src/*.c
  compile_library_cxx bdd -w -Isrc/src src/src/cppext.cxx
  compile_cxx -w -Isrc/src src/examples/bddcalc/*.cxx
}

# Leave out the times that the garbage collector reports.
verify() {
  for circuit; do
    ./program "src/examples/bddcalc/examples/$circuit.cal" | sed 's/[0-9.]* *s\(ec\)\?\b//g'
  done
}

train() { verify c432 c2670; }
run() { verify c1355 c1908; }
