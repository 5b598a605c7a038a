# shellcheck shell=bash
about C text GPL-2.0-or-later

prepare() {
  ./configure
}

build() {
  make CC="$CC -std=gnu17" ed
}

train() {
  head -n 6000 "$INPUTS/text.txt" >text
  printf '%s\n' 'g/the/s//THE/g' 'g/^$/d' '1,500m$' '100,900t0' 'v/e/d' u 'g/Alice/.,+1j' \
    ',s/\([a-z]*\)ing/<\1>/g' '1,2000n' '1,300l' 'w edited' q | ./ed -s text
}

run_tests() {
  make CC="$CC -std=gnu17" check
}
