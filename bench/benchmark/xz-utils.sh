# shellcheck shell=bash disable=SC2034,SC2154
# xz: compress and decompress a mix of files.
cost=6

prepare() {
  ./configure --disable-{threads,nls,assembler,clmul-crc,microlzma,lzip-decoder} \
    --enable-{en,de}coders=lzma1,lzma2,delta,x86 --disable-shared
  cd src/liblzma || return
  rm ./*/*{_mt,_small,_tablegen}.c common/{outqueue,hardware_cputhreads}.c \
    common/{microlzma,lzip}_*.c simple/{arm*,ia64,powerpc,sparc}.c
}

inputs() { archive 350000 >archive.bin; }

build() {
  local flags=(-DHAVE_CONFIG_H -Isrc -Isrc/src/{common,liblzma/api})
  compile_library lzma "${flags[@]}" -fvisibility=hidden -DTUKLIB_SYMBOL_PREFIX=lzma_ \
    -Isrc/src/liblzma/{check,common,delta,lz,lzma,rangecoder,simple} \
    src/src/liblzma/*/*.c src/src/common/tuklib_physmem.c \
    -Wl,--version-script=src/src/liblzma/liblzma_generic.map
  compile "${flags[@]}" -DLOCALEDIR='""' src/src/xz/*.c \
    src/src/common/tuklib_{exit,mbstr_fw,mbstr_width,open_stdxxx,progname}.c
}

train() {
  for level in 1 6; do
    ./program -$level <in/archive.bin >packed && ./program -d <packed
  done
}

run() {
  for level in 0 4; do
    ./program -$level <in/archive.bin >packed && cat packed && ./program -d <packed
  done
}

build_tests() {
  for source in package/tests/{create_compress_files,test_*}.c; do
    compile_test "$(basename "$source" .c)" -O0 -DHAVE_CONFIG_H -Isrc \
      -Isrc/src/{common,liblzma,liblzma/api} "$source"
  done
}

# The scripts expect the layout of a build tree.
run_tests() {
  mkdir -p tree/{tests,src/xz}
  cp src/config.h tree && cp program tree/src/xz/xz
  cp tests/{create_compress_files,test_*} tree/tests
  export srcdir=$PWD/package/tests
  cd tree/tests || return
  for test in ./test_* "$srcdir"/test_{files.sh,compress_*}; do run_test "$test"; done
}
