# shellcheck shell=bash
about C++ interpreter Zlib

build() {
  local flags=(-DNDEBUG -fno-strict-aliasing -Iangelscript/include -Iadd_on)
  plain "${flags[@]}" "$WORKLOADS/angelscript.cc"
  printf '#include "%s"\n' angelscript/source/*.cpp >engine.cpp
  printf '#include "%s"\n' add_on/script{array,stdstring,dictionary}/*.cpp >library.cpp
  "$CXX" -o run "${flags[@]}" {engine,library}.cpp angelscript.o -pthread
}

train() {
  ./run "$WORKLOADS/angelscript.as" <"$INPUTS/text.txt"
}
