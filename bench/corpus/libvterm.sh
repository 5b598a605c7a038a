# shellcheck shell=bash
about C emulator MIT

build() {
  "$CC" -o unterm -Iinclude src/*.c bin/unterm.c
}

train() {
  grep --color=always -nE '\b(if|for|while|return)\b|$' "$INPUTS/code.c" | sed 's/$/\r/' >session
  ./unterm -f sgr -c 80 -l 25 session
}
