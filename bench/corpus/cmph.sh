# shellcheck shell=bash
about C data-structure MPL-1.1

build() {
  touch src/config.h
  mapfile -t sources < <(except '(bdz_gen.*|bm_numbers|buffer_manage|djb2.*|sdbm.*|fnv.*|hashtree|wingetopt).c' src/*.c)
  "$CC" -o hash -DVERSION='"2"' "${sources[@]}" -lm
}

train() {
  for method in bmz chm bdz chd; do
    ./hash -g -s 1 -a $method -m table "$INPUTS/words.txt"
    ./hash -m table "$INPUTS/words.txt"
  done
}
