# shellcheck shell=bash disable=SC2034,SC2154
# libsamplerate: convert the sample rate of music by sinc interpolation.
cost=2 benchmark_set=test

inputs() { music 10 >music.raw; }

# The best converter is omitted: its table takes long to compile.
build() {
  compile_library samplerate -DENABLE_SINC_{FAST,MEDIUM}_CONVERTER -DHAVE_STDBOOL_H \
    -DCPU_CLIPS_{POSITIVE,NEGATIVE}=0 -D{PACKAGE,VERSION}='""' -Isrc/include \
    src/src/*.c "$(export_symbols 'src_*')" -lm
  compile -Isrc/include here/libsamplerate.c
}

train() { ./program in/music.raw 32000; }
run() { ./program in/music.raw 48000 16000; }
