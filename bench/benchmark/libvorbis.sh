# shellcheck shell=bash disable=SC2034,SC2154
# libvorbis: encode and decode music.
needs=libogg-dev cost=3

prepare() { rm lib/{barkmel,psytune,tone,vorbisfile}.c; }
inputs() { music 20 >music.raw; }

build() {
  local flags=(-Isrc/include -Isrc/lib -logg -lm)
  compile_library vorbis "${flags[@]}" src/lib/[!v]*.c
  compile_library vorbisenc "${flags[@]}" src/lib/vorbisenc.c
  compile "${flags[@]}" here/libvorbis.c
}

train() { ./program in/music.raw 0.4; }
run() { ./program in/music.raw 0.2 0.6; }

build_tests() {
  compile_test sharedbook -D_V_SELFTEST -Isrc/include src/lib/sharedbook.c
  compile_test test -Isrc/include package/test/*.c
}

run_tests() { run_test tests/sharedbook && run_test tests/test; }
