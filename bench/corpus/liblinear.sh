# shellcheck shell=bash
about C++ learning BSD-3-Clause
needs libblas-dev

build() {
  "$CXX" -c linear.cpp tron.cpp
  for tool in train predict; do "$CC" -o $tool $tool.c ./*.o -lblas -lstdc++ -lm; done
}

train() {
  for solver in 0 1 2 4 5 6 7; do ./train -q -s $solver "$INPUTS/samples.svm" model; done
  ./predict "$INPUTS/samples.svm" model labels
}
