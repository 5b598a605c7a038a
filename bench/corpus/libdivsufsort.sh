# shellcheck shell=bash
about C algorithms MIT
needs cmake

prepare() {
  cmake -B out -DBUILD_SHARED_LIBS=OFF
}

build() {
  flags=(-DHAVE_CONFIG_H -Iinclude -Iout/include)
  "$CC" -c "${flags[@]}" lib/*.c
  for tool in bwt unbwt suftest; do "$CC" -o $tool "${flags[@]}" examples/$tool.c ./*.o; done
}

train() {
  for file in text.txt binary.dat genome.fa records.xml; do
    ./bwt "$INPUTS/$file" sorted
    ./unbwt sorted restored
  done
  ./suftest "$INPUTS/code.c"
}
