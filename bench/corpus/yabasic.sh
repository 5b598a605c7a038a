# shellcheck shell=bash
about C interpreter MIT
needs libx11-dev libxt-dev libncurses-dev libffi-dev libwhereami-dev

prepare() {
  ./configure
}

build() {
  make CC="$CC" yabasic
}

train() {
  ./yabasic "$WORKLOADS/yabasic.yab" "$INPUTS/text.txt"
}
