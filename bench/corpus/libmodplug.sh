# shellcheck shell=bash
about C++ audio public-domain
needs circuslinux-data

build() {
  local flags=(-DHAVE_{STDINT_H,SETENV,SINF} -Isrc -Isrc/libmodplug)
  plain "${flags[@]}" "$WORKLOADS/libmodplug.cc"
  "$CXX" -o render -DNDEBUG "${flags[@]}" src/*.cpp libmodplug.o
}

train() {
  repeat 3 ./render "$WORKLOADS/libmodplug.abc" \
    /usr/share/games/circuslinux/data/music/*.mod
}
