# shellcheck shell=bash
about C interpreter GPL-2.0-or-later

prepare() {
  ./configure --disable-{lineedit,history,nls,socket,help}
}

build() {
  make CC="$CC" yash
}

train() {
  ./yash "$WORKLOADS/yash.sh" <"$INPUTS/text.txt"
}
