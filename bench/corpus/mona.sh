# shellcheck shell=bash
about C++ verification GPL-2.0-or-later
needs bison flex

prepare() {
  bison -d -o Front/parser.cpp Front/parser.ypp
  cp Front/parser.hpp Front/parser.h
  flex -o Front/scanner.cpp Front/scanner.lpp
  printf '#define %s "1"\n' VERSION RELEASE >config.h
}

build() {
  for file in {BDD,DFA,GTA,Mem}/*.c; do
    "$CC" -c -w -DNDEBUG -I{.,include,BDD,DFA,GTA,Mem} -o "${file%.c}.o" "$file"
  done
  ar qc library.a ./*/*.o
  "$CXX" -o mona -w -std=gnu++98 -DNDEBUG -I{.,include,BDD,DFA,GTA,Mem} Front/*.cpp library.a
}

train() {
  for file in Examples/{html,hyman,lossy_queue,nadder,minusmodulo,plusmodulo,presburger}.mona; do
    ./mona -q "$file"
  done
}
