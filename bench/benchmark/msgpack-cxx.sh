# shellcheck shell=bash disable=SC2034,SC2154
# MessagePack for C++: serialize and deserialize records.
needs='g++' cost=11

inputs() { records csv 8000 >records.csv; }

build() {
  compile_cxx -std=gnu++11 -DNDEBUG -DMSGPACK_NO_BOOST -Isrc/include here/msgpack-cxx.cc
}

train() { ./program 20 <in/records.csv; }
run() { ./program 80 <in/records.csv; }
