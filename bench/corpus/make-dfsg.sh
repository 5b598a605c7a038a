# shellcheck shell=bash
about C build-tool GPL-3.0-or-later
needs automake autopoint pkgconf

prepare() {
  autoreconf -fi
  ./configure --disable-{nls,load} --without-guile CFLAGS=-O0
  make -C lib
}

build() {
  make CC="$CC" make
}

train() {
  ./make -nB make
  mkdir project
  cd project || return
  awk 'NR % 60 == 0 { print $0 ".c" }' "$INPUTS/words.txt" | xargs touch
  for options in -n -t -n '-np' '-nB --trace' '-n -j4 clean'; do
    # shellcheck disable=SC2086 # These are several options.
    ../make -f "$WORKLOADS/make-dfsg.mk" $options
  done
}
