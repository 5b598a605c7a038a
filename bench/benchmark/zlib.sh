# shellcheck shell=bash disable=SC2034,SC2154
# zlib's minigzip: compress and decompress a mix of files.
cost=2

inputs() { archive >archive.bin; }

build() {
  compile_library z -DHAVE_{UNISTD_H,HIDDEN} -D_LARGEFILE64_SOURCE=1 src/gz*.c \
    src/{adler32,crc32,deflate,inffast,inflate,inftrees,trees,zutil}.c \
    -Wl,--version-script=src/zlib.map
  compile -DHAVE_UNISTD_H -Isrc src/test/minigzip.c
}

train() {
  for level in 2 6; do
    ./program -$level <in/archive.bin >packed && ./program -d <packed
  done
}

run() {
  for level in 1 4 7; do
    ./program -$level <in/archive.bin >packed && cat packed && ./program -d <packed
  done
}

build_tests() {
  compile_test example -DHAVE_UNISTD_H -Isrc src/test/example.c src/{,un}compr*.c
}

run_tests() {
  run_test sh -c 'echo hello world | ./program | ./program -d'
  run_test tests/example
}
