# shellcheck shell=bash
about C++ geometry MIT

build() {
  "$CXX" -o ripser -DNDEBUG ripser.cpp
}

train() {
  ./ripser --dim 2 --format lower-distance examples/sphere_3_192.lower_distance_matrix
  ./ripser --dim 2 --threshold 1.4 --format point-cloud examples/o3_1024.txt
}
