# shellcheck shell=bash
about C image BSD-2-Clause

build() {
  "$CC" -c -DVERSION='"0"' -DHAVE_SYS_TIME_H -DHAVE_GETTIMEOFDAY dmtx.c
  gcc -o label -I. "$WORKLOADS/libdmtx.c" dmtx.o -lm
}

train() {
  head -n 80 "$INPUTS/records.csv" | ./label
}

build_tests() {
  gcc -o simple_test -I. test/simple_test/simple_test.c dmtx.o -lm
}

run_tests() {
  ./simple_test
}
