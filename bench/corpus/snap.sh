# shellcheck shell=bash
about C biology MIT

build() {
  make -C Zoe CC="$CC" libzoe.a || make -C Zoe CC="$CC"
  "$CC" -o snap -IZoe snap.c Zoe/zoe[A-Z]*.o -lm
}

train() {
  for species in worm thale; do
    zcat DNA/$species.dna.gz >$species.dna
    ZOE=. ./snap HMM/$species $species.dna
  done
  ZOE=. ./snap -gff HMM/worm "$INPUTS/genome.fa"
}
