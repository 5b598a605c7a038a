# shellcheck shell=bash
about C compression 'BSD-3-Clause OR GPL-2.0'

build() {
  # The benchmark program LZ4 has the same hash function.
  plain lib/common/xxhash.c
  mapfile -t sources < <(except xxhash.c lib/{common,compress,decompress}/*.c)
  "$CC" -o zstd -DZSTD_{NOBENCH,NODICT,NOTRACE,DISABLE_ASM} -DDYNAMIC_BMI2=0 \
    "${sources[@]}" programs/{zstdcli,util,timefn,fileio,fileio_asyncio}.c xxhash.o
}

train() {
  for input in text.txt binary.dat records.json page.html; do
    for level in --fast=3 -1 -3 -5 -7 -12; do
      ./zstd -qf $level -o packed "$INPUTS/$input"
      ./zstd -dc packed | cmp - "$INPUTS/$input"
    done
  done
  ./zstd -c -19 "$INPUTS/code.c" | ./zstd -d
  ./zstd -c -14 --long "$INPUTS/manual.html" | ./zstd -t
  sed s/Alice/Edith/ "$INPUTS/text.txt" >edited
  ./zstd -6 --patch-from="$INPUTS/text.txt" edited
  ./zstd -dc --patch-from="$INPUTS/text.txt" edited.zst
  ./zstd -lv packed
}
