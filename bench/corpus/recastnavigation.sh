# shellcheck shell=bash
about C++ game Zlib

build() {
  local includes=(-I{Recast,Detour,DetourCrowd}/Include)
  plain "${includes[@]}" "$WORKLOADS/recastnavigation.cc"
  "$CXX" -o walk -DNDEBUG "${includes[@]}" {Recast,Detour,DetourCrowd}/Source/*.cpp ./*.o
}

train() {
  for level in dungeon nav_test undulating; do ./walk <RecastDemo/Bin/Meshes/$level.obj; done
}
