# shellcheck shell=bash disable=SC2034,SC2154
# Anti-Grain Geometry: fill, stroke and blur vector graphics with antialiasing.
needs='g++' cost=10 benchmark_set=test

# One unit parses the headers once.
prepare() { printf '#include "%s"\n' src/*.cpp >unity.cc; }

build() {
  compile_library_cxx agg -std=gnu++11 -Isrc/include src/unity.cc
  compile_cxx -std=gnu++11 -Isrc/include here/agg.cc src/examples/parse_lion.cpp
}

train() { ./program 1 400 10; }
run() { ./program 2 640 11; }
