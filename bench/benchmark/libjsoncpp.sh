# shellcheck shell=bash disable=SC2034,SC2154
# JsonCpp: parse, copy, compare and print JSON.
needs='g++' cost=4

# One unit, like the amalgamation that upstream offers.
prepare() { printf '#include "%s"\n' src/lib_json/*.cpp >unity.cc; }
inputs() { records json 400 >records.json; }

build() {
  compile_library_cxx jsoncpp -DNDEBUG -Isrc/include src/unity.cc
  compile_cxx -DNDEBUG -Isrc/include here/libjsoncpp.cc
}

train() { ./program in/records.json 30 '  '; }
run() { ./program in/records.json 170 ''; }

# The library comes first, so that the linker keeps its copies of inline functions.
build_tests() {
  local flags=(-O0 -std=gnu++17 -Isrc/include build/0.o)
  compile_test_cxx runner "${flags[@]}" package/src/jsontestrunner/main.cpp
  compile_test_cxx unit "${flags[@]}" package/src/test_lib_json/*.cpp
}

run_tests() {
  cp -r package/test .
  run_test python3 -B test/runjsontests.py tests/runner test/data
  run_test python3 -B test/runjsontests.py --with-json-checker tests/runner test/data
  run_test tests/unit
}
