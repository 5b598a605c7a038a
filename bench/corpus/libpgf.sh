# shellcheck shell=bash
about C++ image LGPL-2.1-or-later

build() {
  plain -std=gnu++14 -D__POSIX__ -Iinclude -o driver.o "$WORKLOADS/libpgf.cc"
  "$CXX" -o pack -w -std=gnu++14 -DNDEBUG -D__POSIX__ -DLIBPGF_DISABLE_OPENMP -Iinclude src/*.cpp driver.o
}

train() {
  ./pack <"$INPUTS/photo.ppm"
}
