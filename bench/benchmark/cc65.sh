# shellcheck shell=bash disable=SC2034,SC2154
# cc65's macro assembler: assemble the 6502 device drivers of its library.
cost=17 benchmark_set=test

build() {
  compile -std=gnu17 -Isrc/src/common -DCA65_INC=asminc -DBUILD_ID=benchmark \
    src/src/{ca65,common}/*.c -lm
}

# Print the listings of the drivers for each target.  An object file has a time stamp.
assemble_drivers() {
  for target; do
    for source in "src/libsrc/$target"/*/*.s; do
      ./program -t "$target" -Isrc/asminc "-Isrc/libsrc/$target" -o output.o -l listing \
        "$source"
      cat listing
    done
  done
}

train() { assemble_drivers c128 apple2; }
run() { assemble_drivers c64 atari; }
