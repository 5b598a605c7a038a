# shellcheck shell=bash
about C++ text LGPL-2.1-or-later
needs zlib1g-dev

build() {
  local flags=(-DNDEBUG -Isource/Public-headers)
  "$CXX" -o compile "${flags[@]}" source/{Compiler,UnicodeNames,Sample-tools/TECkit_Compile}.cpp -lz
  "$CXX" -o convert "${flags[@]}" source/{Engine,Sample-tools/TxtConv}.cpp -lz
}

train() {
  ./compile test/SILGreek2004-04-27.map -o greek.tec
  ./convert -t greek.tec -i test/mrk.sf.legacy.txt.orig -o composed -nfc
  ./convert -t greek.tec -r -i composed -o legacy
  ./convert -i composed -o decomposed -of utf16be -nfd
}
