# shellcheck shell=bash
about C++ interpreter BSD-2-Clause

build() {
  plain -Iinclude "$WORKLOADS/muparser.cc"
  "$CXX" -c -DNDEBUG -Iinclude src/muParser{,Base,Bytecode,Callback,Error,TokenReader}.cpp
  g++ -o tabulate muparser.o muParser*.o
}

train() {
  ./tabulate
}

build_tests() {
  g++ -o test/run -Iinclude muParser*.o src/muParser{Int,Test}.cpp test/t_ParserTest.cpp
}

run_tests() {
  test/run
}
