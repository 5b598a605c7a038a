# shellcheck shell=bash
about C++ hash Apache-2.0

build() {
  printf '#define %s 1\n' VERSION_{MAJOR,MINOR,PATCH} >include/version.h
  printf '#define %s ""\n' TLSH_{HASH,CHECKSUM} >>include/version.h
  "$CXX" -o tlsh -DBUCKETS_128 -DCHECKSUM_1B -Iinclude src/tlsh*.cpp test/tlsh_unittest.cpp
}

train() {
  mkdir parts
  for file in text.txt code.c binary.dat; do split -b 10000 "$INPUTS/$file" "parts/$file"; done
  ./tlsh -xref -r parts -T 100
}
