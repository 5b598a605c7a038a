# shellcheck shell=bash
about C parser BSD-2-Clause

build() {
  "$CC" -c json.c
  gcc -o parse -I. examples/test_json.c json.o -lm
}

train() {
  ./parse "$INPUTS/records.json"
}
