# shellcheck shell=bash
about C text GPL-2.0-only
needs libncurses-dev

prepare() {
  cd src || return
  ./configure
}

build() {
  make -C src CC="$CC" lv
}

train() {
  for _ in {1..100}; do cat hello.sample; done >sample
  src/lv -Ij -Ou8 sample >sample.utf8
  src/lv -Iu8 -Oej sample.utf8
  src/lv -g '[a-z]*ing \(the\|a\)' "$INPUTS/text.txt"
}
