# shellcheck shell=bash
about C audio GPL-3.0-or-later

build() {
  "$CC" -c -Iinclude src/*.c
  for tool in encoder decoder; do
    gcc -o $tool -Iinclude -Isrc test/src/{${tool}Test,testUtils}.c ./*.o
  done
}

train() {
  head -c 500000 "$INPUTS/speech.raw" >speech.raw
  ./encoder speech.raw
  cp speech.out coded.in
  ./decoder coded.in
}
