# shellcheck shell=bash
about C text BSD-2-Clause

prepare() {
  ./configure --disable-shared --disable-nls
}

build() {
  make -C lib CC="$CC"
  make -C src CC="$CC"
}

train() {
  for pattern in 'Alice|Queen' '[A-Z][a-z]+ [A-Z][a-z]+' '\<(th|wh)[a-z]*e\>' '([a-z])\1ing'; do
    src/agrep -c "$pattern" "$INPUTS/text.txt"
  done
  src/agrep -2 -i electronic "$INPUTS/text.txt"
}

build_tests() {
  for name in retest test-str-source; do
    "$CC" -o tests/$name -DHAVE_CONFIG_H -I. -Ilib tests/$name.c lib/.libs/libtre.a
  done
}

run_tests() {
  for name in retest test-str-source; do tests/$name || true; done
  make -C tests/agrep check
}
