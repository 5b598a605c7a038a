# shellcheck shell=bash
about C++ physics MIT

build() {
  plain -Iinclude "$WORKLOADS/box2d.cc"
  "$CXX" -o simulate -DNDEBUG -Iinclude -Isrc box2d.o src/{collision,common,dynamics}/*.cpp
}

train() {
  ./simulate
}
