# shellcheck shell=bash
about C++ compiler MIT
needs libjs-bootstrap4

build() {
  # These are other projects' C code, or are not run.
  plain -O0 -Iinclude src/{cencode.c,json.cpp,sass2scss.cpp} "$WORKLOADS/libsass.cc"
  except '(json|sass2scss).cpp' src/{,memory/}*.cpp | sed 's/.*/#include "&"/' >all.cpp
  "$CXX" -o compile -std=gnu++11 -DNDEBUG -Iinclude all.cpp ./*.o -ldl
}

train() {
  ./compile /usr/share/sass/bootstrap/bootstrap{,-grid,-reboot}.scss
}
