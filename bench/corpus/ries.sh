# shellcheck shell=bash
about C solver GPL-3.0-or-later

build() {
  "$CC" -o ries ries.c -lm
}

train() {
  ./ries -l2 2.5063141592
  ./ries -l1 -i 1729
  ./ries -l1 -s -NSCT 0.5772156649
}
