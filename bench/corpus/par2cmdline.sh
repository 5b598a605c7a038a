# shellcheck shell=bash
about C++ coding GPL-2.0-or-later

prepare() {
  ./configure --disable-openmp
}

build() {
  mapfile -t sources < <(except '.*_test.cpp|reedsolomon.cpp' src/*.cpp)
  printf '#include "%s"\n' src/reedsolomon.cpp "${sources[@]}" >all.cpp
  "$CXX" -o par2 -DNDEBUG -DHAVE_CONFIG_H -I. all.cpp
}

train() {
  cp "$INPUTS"/{text.txt,code.c,binary.dat} .
  ./par2 create -b300 -r15 set.par2 text.txt code.c binary.dat
  sed -i '0~1500d' text.txt code.c
  ./par2 repair set.par2
}
