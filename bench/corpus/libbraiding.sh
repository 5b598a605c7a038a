# shellcheck shell=bash
about C++ mathematics GPL-3.0-or-later

build() {
  plain -O0 -w -Ilib -o driver.o "$WORKLOADS/libbraiding.cc"
  "$CXX" -o classify -w -Ilib lib/*.cpp driver.o
}

train() {
  ./classify
}
