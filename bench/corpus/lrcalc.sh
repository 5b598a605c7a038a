# shellcheck shell=bash
about C mathematics GPL-2.0-or-later

build() {
  mapfile -t sources < <(except '(lrcalc|schubmult|salloc).c' src/*.c)
  "$CC" -c -Isrc "${sources[@]}"
  for tool in lrcalc schubmult; do "$CC" -o $tool -Isrc src/$tool.c ./*.o; done
}

train() {
  ./lrcalc mult 6 5 4 3 2 1 - 5 4 3 2 1
  ./lrcalc skew 9 8 7 6 5 4 3 2 / 5 4 3 2 1
  ./lrcalc coprod 6 5 4 3 2 1
  ./lrcalc mult -q 5,6 5 4 3 2 1 - 5 4 2 2 1
  ./schubmult 1 4 7 2 9 5 3 8 6 - 2 5 1 8 4 9 3 7 6
}
