# shellcheck shell=bash disable=SC2034,SC2154
# LIBSVM: train and cross-validate support vector machines.
needs='g++' cost=8

inputs() { generate samples count=2000 /dev/null >samples.txt; }

build() {
  compile_library_cxx svm -std=gnu++11 src/svm.cpp
  compile src/svm-train.c
}

train() {
  ./program -c 4 in/samples.txt model && cat model
  ./program -t 1 -d 2 -r 1 in/samples.txt model && cat model
}

run() {
  ./program -c 16 -g 0.05 -v 2 in/samples.txt
  ./program -t 1 -r 1 -c 8 in/samples.txt model && cat model
}
