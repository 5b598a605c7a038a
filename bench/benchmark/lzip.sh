# shellcheck shell=bash disable=SC2034,SC2154
# Lzip: compress and decompress a mix of files, with both of its encoders.
needs='g++' cost=2

inputs() { archive 380000 >archive.bin; }
build() { compile_cxx -DPROGVERSION='"benchmark"' src/*.cc; }

train() {
  for level in 0 6; do
    ./program -$level <in/archive.bin >packed && ./program -d <packed
  done
}

run() {
  for level in 0 5; do
    ./program -$level <in/archive.bin >packed && cat packed && ./program -d <packed
  done
}
