# shellcheck shell=bash disable=SC2034,SC2154
# libunibreak: find Unicode's line breaks and word boundaries.
cost=1 benchmark_set=test

inputs() { prose >prose.txt && markup >markup.html; }

build() {
  compile_library unibreak -std=gnu17 src/src/{linebreak{,data,def},wordbreak}.c
  compile -Isrc/src here/libunibreak.c
}

train() { ./program in/prose.txt de && ./program in/markup.html en; }
run() { ./program in/prose.txt en fr es ru && ./program in/markup.html en fr; }
