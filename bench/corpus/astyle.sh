# shellcheck shell=bash
about C++ source-tool MIT

build() {
  "$CXX" -o astyle src/*.cpp
}

train() {
  ./astyle --style=allman --pad-oper --indent-switches <"$INPUTS/code.cpp"
  ./astyle --style=kr --max-code-length=80 --align-pointer=name <"$INPUTS/code.c"
}
