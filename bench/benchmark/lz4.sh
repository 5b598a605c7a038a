# shellcheck shell=bash disable=SC2034,SC2154
# LZ4's frame format: compress and decompress a mix of files.
needs=make cost=3

inputs() { archive >archive.bin; }

build() {
  compile_library lz4 -fvisibility=hidden src/lib/{lz4,lz4frame,lz4hc,xxhash}.c
  compile -Isrc/lib here/lz4.c
}

train() { ./program in/archive.bin 1 1 1 4 9; }
run() { ./program in/archive.bin 1 1 1 1 1 1 -2 -2 -5 3 5 7; }

build_tests() {
  local flags=(-Isrc/lib -Isrc/programs)
  compile_test lz4 "${flags[@]}" src/programs/*.c
  compile_test datagen "${flags[@]}" src/programs/datagen.c src/tests/datagencli.c
  for name in frametest fullbench fuzzer decompress-partial{,-usingDict}; do
    compile_test "$name" "${flags[@]}" "src/tests/$name.c"
  done
}

# The targets of `make -C tests test'.  -o keeps make from rebuilding a program.
run_tests() {
  local programs=(datagen frametest fullbench fuzzer decompress-partial{,-usingDict})
  mkdir tree && cp -r package/{Makefile.inc,lib,programs,tests} tree
  cp "${programs[@]/#/tests/}" tree/tests && cp tests/lz4 tree/programs
  for target in test-lz4-{essentials,opt-parser,sparse,hugefile,skippable} \
    test-{lz4c,frametest,fullbench,fuzzer,decompress-partial} listTest; do
    run_test make -C tree/tests -olz4 "${programs[@]/#/-o}" "$target"
  done
}
