# shellcheck shell=bash
about C solver GPL-3.0-or-later

prepare() {
  cd lingeling || return
  ./configure
  make lglcfg.h lglcflags.h
}

build() {
  # Only the bundled SAT solver, Lingeling.
  "$CC" -o solve -DNDEBUG -DNLGLOG -DNCHKSOL -DNLGLPICOSAT lingeling/lgl{ib,main,bnr}.c -lm
}

train() {
  ./solve "$INPUTS/random.cnf" || (($? == 10 || $? == 20))
}
