# shellcheck shell=bash
about C compression ISC

build() {
  touch config.h
  mapfile -t sources < <(except '(bit_stream_reader|lh_new_decoder|pma_common|tree_decode).c' {lib,src}/*.c)
  "$CC" -o lha -DPACKAGE_{NAME,VERSION}='"lhasa"' -I. -Ilib/public "${sources[@]}"
}

train() {
  for archive in test/archives/{lha213,lha_unix114i,lharc113,larc333,pmarc124,pmarc2}/*; do
    ./lha t "$archive" || true
    ./lha v "$archive" || true
  done
}
