# shellcheck shell=bash disable=SC2034,SC2154
# nanoflann: build k-d trees of point clouds, and search them for neighbors.
needs='g++' cost=4

inputs() { points 3 40000 >cloud; }
build() { compile_cxx -std=gnu++11 -DNDEBUG -Isrc/include here/nanoflann.cc; }
train() { ./program 8 0.1 <in/cloud; }
run() { ./program 16 0.15 <in/cloud; }
