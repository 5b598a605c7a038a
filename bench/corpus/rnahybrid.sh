# shellcheck shell=bash
about C biology GPL-2.0-or-later

build() {
  touch config.h
  "$CC" -o hybrid -fcommon -I. -DVERSION='"2"' -DPACKAGE='"h"' \
    src/{rnahybrid,energy,fasta,hybrid_core,input,mt19937-1,numerical,plot,random}.c -lm
}

train() {
  ./hybrid -s 3utr_worm -m 9000 -b 5 -t examples/hbl-1.fasta ugagguaguagguuguauaguu
  ./hybrid -s 3utr_worm -m 9000 -f 2,7 -t examples/hbl-1.fasta ucccugagaccucaaguguga
}
