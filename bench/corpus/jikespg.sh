# shellcheck shell=bash
about C compiler IPL-1.0

build() {
  "$CC" -o jikespg -w -fcommon src/*.c
}

train() {
  for grammar in src/jikespg.g examples/*/*.g; do ./jikespg "$grammar"; done
}
