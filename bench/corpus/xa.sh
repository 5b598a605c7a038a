# shellcheck shell=bash
about C assembler GPL-2.0-or-later

build() {
  "$CC" -o xa -fcommon src/*.c
}

train() {
  cd tests/cpktest || return
  repeat 30 ../../xa -o packer -l labels pack_eng.a65
}
