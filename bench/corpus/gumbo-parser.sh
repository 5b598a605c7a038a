# shellcheck shell=bash
about C markup Apache-2.0

build() {
  "$CC" -c src/*.c
  g++ -o prettyprint -Isrc examples/prettyprint.cc ./*.o
}

train() {
  for page in page manual; do ./prettyprint "$INPUTS/$page.html"; done
}
