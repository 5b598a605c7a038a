# shellcheck shell=bash
about C interpreter Zlib
needs autoconf automake bison

prepare() {
  autoreconf -i
  ./configure --with-edit=null
}

build() {
  make CC="$CC -std=gnu17"
}

train() {
  ./rc "$WORKLOADS/rc.rc" "$INPUTS/text.txt"
}

run_tests() {
  make CC="$CC -std=gnu17" check
}
