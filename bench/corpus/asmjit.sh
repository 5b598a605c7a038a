# shellcheck shell=bash
about C++ compiler Zlib

build() {
  local flags=(-DNDEBUG -DASMJIT_{STATIC,NO_FOREIGN} -Isrc)
  plain -O0 "${flags[@]}" test/asmjit_test_compiler{,_x86}.cpp
  printf '#include "%s"\n' src/asmjit/{core,x86}/*.cpp >all.cc
  "$CXX" -o compile "${flags[@]}" all.cc ./*.o -pthread
}

train() {
  repeat 60 ./compile
  ./compile --dump-asm
}
