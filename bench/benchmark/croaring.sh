# shellcheck shell=bash disable=SC2034,SC2154
# CRoaring: build a compressed bitmap index, and evaluate queries on it.
cost=19 benchmark_set=test

# One unit, like the package's amalgamation, parses <x86intrin.h> once.
prepare() { printf '#include "%s"\n' src/{,containers/}*.c >unity.c; }

build() {
  compile_library roaring -std=gnu11 -DNDEBUG -Isrc/include src/unity.c
  compile -DNDEBUG -Isrc/include here/croaring.c
}

train() { ./program 1 1000000 600; }
run() { ./program 2 1500000 1200; }
