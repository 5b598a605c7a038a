# shellcheck shell=bash
about C++ source-tool MIT

prepare() {
  ./configure
}

build() {
  make -C code CXX="$CXX"
}

train() {
  code/bcpp -fnc code/bcpp.cfg < <(head -n 4000 "$INPUTS/code.cpp")
  code/bcpp -fnc code/bcpp.cfg -bcl -t < <(head -n 4000 "$INPUTS/code.c")
}
