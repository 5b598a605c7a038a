# shellcheck shell=bash
about C++ compression BSD-2-Clause
needs gzip

build() {
  except '(BZIP2Decompressor|SubBuffer).cpp' src/{,*/}*.cpp | sed 's/.*/#include "&"/' >all.cpp
  plain -O0 -std=c++17 -Isrc -Iapi -Iapi/ancient main.cpp src/{BZIP2Decompressor,common/SubBuffer}.cpp
  "$CXX" -o ancient -std=c++17 -Isrc -Iapi -Iapi/ancient all.cpp ./*.o
}

train() {
  for file in "$INPUTS"/{text.txt,binary.dat}; do
    gzip <"$file" >packed.gz
    ./ancient verify packed.gz "$file"
  done
}
