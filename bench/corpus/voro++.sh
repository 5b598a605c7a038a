# shellcheck shell=bash
about C++ geometry BSD-3-Clause

build() {
  "$CXX" -o voro src/{voro++,cmd_line}.cc
}

train() {
  cp "$INPUTS/points.txt" .
  ./voro 0 1 0 1 0 1 points.txt
  ./voro -p -c '%i %v %n %f' 0 1 0 1 0 1 points.txt
}
