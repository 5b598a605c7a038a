# shellcheck shell=bash disable=SC2034,SC2154
# libaec: compress and decompress 16-bit samples with adaptive Rice codes.
cost=5

prepare() { echo '#define HAVE_DECL___BUILTIN_CLZLL 1' >config.h; }

inputs() {
  music 10 >music.raw
  package_files charls "test/$(if_train MR2_UNC 0015.raw)" >image.raw
}

build() {
  compile_library aec -DBUILDING_LIBAEC -DHAVE_VISIBILITY -fvisibility=hidden \
    -Isrc{,/include} src/src/{encode,encode_accessors,decode}.c
  compile -Isrc/include here/libaec.c
}

train() { ./program 64 in/image.raw in/music.raw; }
run() { for interval in 32 128 256; do ./program $interval in/{image,music}.raw; done; }
