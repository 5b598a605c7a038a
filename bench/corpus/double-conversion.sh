# shellcheck shell=bash
about C++ numerics BSD-3-Clause

build() {
  plain -I. -o driver.o "$WORKLOADS/double-conversion.cc"
  "$CXX" -c -DNDEBUG double-conversion/*.cc
  g++ -o convert ./*.o
}

train() {
  ./convert <"$INPUTS/points.txt"
}

build_tests() {
  rm driver.o
  g++ -w -o cctest -DNDEBUG -I. ./*.o test/cctest/*.cc
}

run_tests() {
  for source in test/cctest/test-*.cc; do ./cctest "$(basename "$source" .cc)" || true; done
}
