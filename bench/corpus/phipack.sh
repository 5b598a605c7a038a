# shellcheck shell=bash
about C biology LGPL-3.0-or-later

build() {
  mapfile -t sources < <(except profile.c src/*.c)
  "$CC" -o phi -fcommon "${sources[@]}" -lm
}

train() {
  ./phi -f noro.fasta -p 100 -o
}
