# shellcheck shell=bash
about C game GPL-3.0-or-later
needs libfathom-dev

build() {
  "$CC" -o ethereal -DNDEBUG src/*.c -lfathom -pthread -lm
}

train() {
  ./ethereal bench 11
}
