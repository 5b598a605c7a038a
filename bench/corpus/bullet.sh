# shellcheck shell=bash
about C++ physics Zlib

build() {
  plain -Isrc "$WORKLOADS/bullet.cc"
  # Articulated bodies, vehicles and concave moving meshes are not in the scene.
  cat src/bt{LinearMath,BulletCollision,BulletDynamics}All.cpp |
    grep -Ev 'Featherstone|MLCP|Vehicle|Character|Gimpact|Mt[.]cpp|Batched|TaskSched|Importer' \
      >all.cpp
  "$CXX" -o simulate -DNDEBUG -Isrc all.cpp bullet.o -pthread
}

train() {
  ./simulate
}
