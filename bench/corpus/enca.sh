# shellcheck shell=bash
about C text GPL-2.0-only

prepare() {
  ./configure --disable-shared --disable-dependency-tracking --without-librecode --disable-external
  make -C tools
}

build() {
  make -C lib CC="$CC"
  make -C src CC="$CC"
}

train() {
  for language in cs pl ru uk hu bg zh; do src/enca -L $language test/$language-* || true; done
  src/enca -L cs -x utf8 <test/cs-s.iso88592
}
