# shellcheck shell=bash disable=SC2034,SC2154
# LibTomMath: primes, modular powers, roots and conversion to decimal.
cost=4

prepare() { rm bn_deprecated.c; }

build() {
  compile_library tommath src/bn_*.c
  compile -Isrc here/libtommath.c
}

train() { ./program 3 512 4 3000; }
run() { ./program 7 768 7 5500; }

build_tests() {
  compile_test test -Isrc package/demo/{test,shared}.c package/bn_deprecated.c
}

run_tests() { run_test tests/test; }
