# shellcheck shell=bash
about C++ geometry BSL-1.0

build() {
  plain -Icpp "$WORKLOADS/libpolyclipping.cc"
  "$CXX" -o clip libpolyclipping.o cpp/clipper.cpp
}

train() {
  ./clip
}
