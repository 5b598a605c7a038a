# shellcheck shell=bash disable=SC2034,SC2154
# yaml-cpp: load, walk and emit YAML.
needs='g++ libgmock-dev' cost=7

# One unit parses the standard headers once.
prepare() { printf '#include "%s"\n' src/*.cpp >unity.cc; }
inputs() { records yaml 3000 >records.yaml; }

build() {
  local flags=(-DNDEBUG -DYAML_CPP_USE_VISIBILITY -Isrc/include)
  compile_library_cxx yaml-cpp "${flags[@]}" -fvisibility=hidden src/unity.cc
  compile_cxx "${flags[@]}" here/yaml-cpp.cc
}

train() { ./program in/records.yaml block; }
run() { ./program in/records.yaml flow; }

# Only the tests of nodes use the library's inline functions.  The others, which
# would take minutes to instrument, come last in the link, so that it keeps the
# instrumented copies of the standard library's inline functions.
build_tests() {
  local flags=(-DNDEBUG -Isrc/{include,src,test})
  for source in package/test/{,*/}*.cpp; do
    [[ $source = *node* ]] || $CXX "${flags[@]}" -c "$source"
  done
  compile_test_cxx test "${flags[@]}" build/0.o package/test/*/*node*.cpp ./*.o \
    -lgmock -lgtest -pthread
}

run_tests() { run_test tests/test; }
