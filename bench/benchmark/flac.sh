# shellcheck shell=bash disable=SC2034,SC2154
# libFLAC without assembly or intrinsics: encode and decode music.
cost=3

prepare() {
  ./configure --disable-{asm-optimizations,ogg,cpplibs,doxygen-docs,examples} \
    --disable-{sse,avx}
}

inputs() { music 40 >music.raw; }

build() {
  compile_library FLAC -fvisibility=hidden -DFLAC__USE_VISIBILITY_ATTR -DHAVE_CONFIG_H \
    -DNDEBUG -Isrc -Isrc/include -Isrc/src/libFLAC/include \
    src/src/libFLAC/{bitmath,bitreader,bitwriter,cpu,crc,fixed}.c \
    src/src/libFLAC/{format,lpc,md5,memory,window,stream_decoder}.c \
    src/src/libFLAC/stream_encoder{,_framing}.c -lm
  compile -Isrc/include here/flac.c
}

train() { ./program in/music.raw 2 5 7; }
run() { ./program in/music.raw 0 5 8; }

build_tests() {
  local flags=(-DHAVE_CONFIG_H -DNDEBUG -Isrc -Isrc/include -Isrc/src/libFLAC/include)
  local sources=src/src
  # shellcheck disable=SC2086 # These variables hold several words.
  $CC $CFLAGS -O0 "${flags[@]}" -c $sources/libFLAC/{float,metadata_*}.c \
    $sources/share/{getopt,grabbag,replaygain_*}/*.c $sources/test_libs_common/*.c \
    $sources/share/utf8/{charset,iconvert,utf8}.c
  ar r program.a ./*.o
  flags+=(-O0)
  compile_test flac "${flags[@]}" $sources/flac/[!i]*.c
  for name in metaflac test_{libFLAC,seeking,streams}; do
    compile_test "$name" "${flags[@]}" "$sources/$name"/*.c
  done
  for name in cuesheet picture; do
    compile_test test_$name "${flags[@]}" $sources/test_grabbag/$name/main.c
  done
}

# The test level is that of --disable-thorough-tests.
run_tests() {
  cp -r src/test .
  PATH=$PWD/tests:$PATH
  export FLAC__TEST_LEVEL=0
  cd test || return
  for name in libFLAC grabbag flac metaflac replaygain seeking streams compression; do
    run_test ./test_$name.sh
  done
}
