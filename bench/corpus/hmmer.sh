# shellcheck shell=bash
about C bioinformatics GPL-3.0
needs autoconf libdivsufsort-dev

prepare() {
  autoconf
  ./configure --disable-threads CFLAGS=-O0
}

build() {
  make -C easel CC="$CC" libeasel.a
  make -C src/impl CC="$CC"
  make -C src CC="$CC" hmm{build,search,align} jackhmmer nhmmer
}

train() {
  for family in globins4 fn3 Pkinase MADE1; do src/hmmbuild $family.hmm tutorial/$family.sto; done
  cat tutorial/{globins45.fa,HBB_HUMAN} "$INPUTS/proteins.fa" >proteins.fa
  src/hmmsearch --domtblout domains globins4.hmm proteins.fa
  src/hmmsearch fn3.hmm tutorial/7LESS_DROME
  src/hmmalign globins4.hmm tutorial/globins45.fa
  src/jackhmmer tutorial/HBB_HUMAN proteins.fa
  src/nhmmer MADE1.hmm tutorial/dna_target.fa
}
