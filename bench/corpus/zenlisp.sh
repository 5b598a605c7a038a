# shellcheck shell=bash
about C interpreter LicenseRef-permissive

build() {
  "$CC" -o zl -DDEFAULT_IMAGE='"zenlisp"' zl.c
}

train() {
  export ZENSRC=.
  ./zl -bi -n 12K <<<'(load base) (dump-image zenlisp)'
  ./zl -i <test.l
  cp src/*/*.l .
  ./zl -b -n 1024K <<<"(load queens) (queens '#4)"
}
