# shellcheck shell=bash disable=SC2034,SC2154
# DDS: solve bridge deals by alpha-beta search with a transposition table.
needs='g++' cost=12

# One unit parses the standard headers once.
prepare() {
  # Two private names would clash.
  sed -i 's/_constantsSet\|TTlowestRank/small_&/' src/TransTableS.cpp
  printf '#include "%s"\n' src/*.cpp >unity.cc
}

inputs() {
  package_files dds hands/list100.txt | grep ^PBN | sed -n "$(if_train 1,8p 21,32p)" >deals
}

build() {
  compile_library_cxx dds -std=gnu++11 src/unity.cc
  compile_cxx -Isrc/include here/dds.cc
}

train() { ./program <in/deals; }
run() { ./program <in/deals; }
