# shellcheck shell=bash
about C++ image MIT

build() {
  plain -I. -o driver.o "$WORKLOADS/libsquish.cc"
  "$CXX" -o pack -I. ./*.cpp driver.o
}

train() {
  ./pack <"$INPUTS/photo.ppm"
}
