# shellcheck shell=bash
about C geometry Apache-2.0

build() {
  "$CC" -c mapcodelib/*.c
  "$CXX" -o mapcode utility/mapcode.cpp ./*.o
}

train() {
  ./mapcode --grid 3000 2
  ./mapcode --random 3000 0 1
  ./mapcode --decode NLD 49.4V
}
