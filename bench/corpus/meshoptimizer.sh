# shellcheck shell=bash
about C++ geometry MIT

build() {
  plain -Isrc "$WORKLOADS/meshoptimizer.cc"
  "$CXX" -o optimize -DNDEBUG -DMESHOPTIMIZER_NO_SIMD meshoptimizer.o src/*.cpp
}

train() {
  ./optimize
}
