# shellcheck shell=bash
about C data-structure LGPL-2.1-or-later

build() {
  touch config.h
  "$CC" -o trietool -I. -DVERSION='"0"' -DHAVE_LANGINFO_CODESET datrie/*.c tools/trietool.c
}

train() {
  echo '[0x0061,0x007a]' >words.abm
  awk 'NR % 5 == 0' "$INPUTS/words.txt" >some
  ./trietool words add-list some
  ./trietool words list
  awk 'NR % 15 == 0' "$INPUTS/words.txt" >fewer
  ./trietool words delete-list fewer
}

build_tests() {
  "$CC" -c -I. datrie/*.c tests/utils.c
  for source in tests/test_*.c; do "$CC" -o "${source%.c}" -I. "$source" ./*.o; done
}

run_tests() {
  for source in tests/test_*.c; do "${source%.c}" || true; done
}
