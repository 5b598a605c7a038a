# shellcheck shell=bash
about C++ compression BSD-3-Clause

build() {
  "$CXX" -o fpzip -w -DFPZIP_FP=FPZIP_FP_FAST -DFPZIP_BLOCK_SIZE=4096 -Iinclude src/*.cpp utils/fpzip.cpp
}

train() {
  perl -e 'print pack "f", sin($_ % 100 / 9) * cos(int($_ / 100) % 100 / 13) + $_ / 1e5 for 0 .. 399999' >field
  for precision in 32 16; do
    ./fpzip -3 100 100 40 -p $precision -i field -o packed
    ./fpzip -d -i packed -o unpacked
  done
}
