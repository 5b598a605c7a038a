# shellcheck shell=bash
about C assembler GPL-2.0-or-later

build() {
  make -C src CC="$CC" acme
}

train() {
  export ACME=$PWD/ACME_Lib
  cd examples || return
  for program in c64doubledabble c64misc macedit trigono; do ../src/acme -o out.prg $program.a; done
  ../src/acme -DSYSTEM=64 -o out.prg ddrv.a
}
