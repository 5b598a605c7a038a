# shellcheck shell=bash disable=SC2034,SC2154
# QQwing: generate, rate and solve sudokus.
needs='g++' cost=1

prepare() {
  printf '#define %s "benchmark"\n' VERSION PACKAGE_STRING >config.h
  sed -i 's/unsigned ( time(0) )/atoi (getenv ("SEED"))/' main.cpp
}

build() {
  compile_library_cxx qqwing -Isrc src/qqwing.cpp
  compile_cxx -Isrc src/main.cpp
}

train() { SEED=1 ./program --generate 30 --solution --stats; }

run() {
  SEED=2 ./program --generate 110 --symmetry rotate180 --one-line >puzzles
  SEED=3 ./program --solve --count-solutions --instructions <puzzles
}
