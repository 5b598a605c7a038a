# shellcheck shell=bash disable=SC2034,SC2154
# tinyobjloader: parse and triangulate 3D models.
needs='g++' cost=23

inputs() { generate meshes count=60 /dev/null >model.obj; }

build() {
  compile_library_cxx tinyobjloader -std=gnu++11 -DNDEBUG src/tiny_obj_loader.cc
  compile_cxx -std=gnu++11 -Isrc here/tinyobjloader.cc
}

train() { ./program in/model.obj; }
run() { ./program in/model.obj in/model.obj in/model.obj; }
