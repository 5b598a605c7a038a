# shellcheck shell=bash
about C++ parser MIT

build() {
  printf '#include "examples/toml_to_json_transcoder.cpp"\n' >all.cpp
  "$CXX" -o convert -std=c++17 -DNDEBUG -Iinclude -Iexamples all.cpp
}

train() {
  repeat 20 ./convert examples/benchmark_data.toml
  repeat 20 ./convert examples/example.toml
}
