# shellcheck shell=bash
about C interpreter Apache-2.0

prepare() {
  sed -i '/define XXH_INLINE_ALL/d' src/surgescript/runtime/*.c
  sed 's/^#cmakedefine/#define/' src/surgescript/misc/info.c.in >src/info.c
}

build() {
  # LZ4, a benchmark program, has this hash too.
  plain src/surgescript/util/xxhash.c
  rm src/surgescript/util/xxhash.c
  "$CC" -o run -w -Isrc src/*.c src/surgescript/{compiler,runtime,runtime/sslib,util}/*.c \
    xxhash.o -lm
}

train() {
  ./run "$WORKLOADS/surgescript.ss"
}
