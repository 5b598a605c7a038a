# shellcheck shell=bash disable=SC2034,SC2154
# The engine of GNU Chess, searching to a fixed depth, without the threads of
# its front end.
needs='g++' cost=2

prepare() {
  echo '#define VERSION "benchmark"' >src/config.h
  echo '#define PKGDATADIR "."' >src/configmake.h
  # Commands come from a file: the search must not read ahead in it.
  sed -i 's/UseEvent = true/UseEvent = false/' src/engine/search.cpp
  sed -i 's/pthread_exit(NULL)/exit(0)/' src/engine/protocol.cpp
}

build() { compile_cxx -Isrc/src src/src/engine/*.cpp here/gnuchess.cc; }

# Keep scores, node counts and moves: the rest depends on the clock.
train() { ./program <here/gnuchess-train.uci | sed -n '/ score /s/ time [0-9]*//p'; }
run() { ./program <here/gnuchess-run.uci | sed -n '/ score /s/ time [0-9]*//p'; }
