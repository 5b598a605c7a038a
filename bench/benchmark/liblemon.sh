# shellcheck shell=bash disable=SC2034,SC2154
# LEMON: shortest paths, maximum flows and minimum-cost flows in a road network.
needs='g++' cost=16 benchmark_set=test

prepare() { echo '#define LEMON_HAVE_LONG_LONG 1' >lemon/config.h; }

build() {
  compile_library_cxx lemon -std=gnu++11 -Isrc src/lemon/base.cc
  compile_cxx -std=gnu++11 -DNDEBUG -Isrc here/liblemon.cc
}

train() { ./program 1 100 100; }
run() { ./program 2 180 120; }
