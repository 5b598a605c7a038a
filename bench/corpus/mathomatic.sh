# shellcheck shell=bash
about C algebra LGPL-2.1-or-later

build() {
  "$CC" -o mathomatic -DUNIX -DVERSION='"16"' ./*.c -lm
}

train() {
  cd tests || return
  ../mathomatic -t all.in
}
