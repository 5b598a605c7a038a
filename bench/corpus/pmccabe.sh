# shellcheck shell=bash
about C text GPL-2.0-or-later

build() {
  make CC="$CC" pmccabe
}

train() {
  ./pmccabe -v "$INPUTS"/code.{c,cpp} ./*.c
  ./pmccabe -n "$INPUTS"/code.{c,cpp}
  ./pmccabe -d "$INPUTS/code.c"
}

run_tests() {
  cd tests || return
  ./testsuite
}
