# shellcheck shell=bash
about C science GPL-2.0-only

build() {
  make CC="$CC" aa conjunct
}

train() {
  for body in 0 1 2 3 4 5 6 7 8 9; do
    printf '%s\n' 2020 1 1 12 0 0 9 40 $body 2020 1 1 0 0 0 1 1 -1 | ./aa
  done
}
