# shellcheck shell=bash
about C parser MIT

build() {
  "$CC" -c cJSON.c
  gcc -o rewrite -I. "$WORKLOADS/cjson.c" cJSON.o -lm
}

train() {
  ./rewrite <"$INPUTS/records.json"
}
