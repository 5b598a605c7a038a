# shellcheck shell=bash disable=SC2034,SC2154
# BWA-MEM: index a genome, and align reads to it.
needs='libsimde-dev zlib1g-dev' cost=24

# The older alignment algorithms are omitted.
prepare() {
  rm example.c bwtsw2_*.c {bamlite,bwape,bwase,bwaseqio,bwt_lite,bwtaln,bwtgap}.c
  rm maxk.c pemerge.c
  sed -Ei '/ret = (bwa_(aln|sai2sam_.e|bwtsw2)|main_(maxk|pemerge))\(/d' main.c
}

inputs() {
  generate genome bases=400000 /dev/null >genome.fa
  generate genome bases=400000 reads=3000 /dev/null >reads.fq
}

build() { compile -DHAVE_PTHREAD -DUSE_MALLOC_WRAPPERS src/*.c -lm -lz -lpthread; }

# The standard error has times.  With -1, input does not overlap with alignment.
align_reads() {
  ./program index -p genome in/genome.fa
  ./program mem -1 "$@" genome in/reads.fq
} 2>/dev/null

train() { align_reads; }
run() { align_reads -M -k 17; }
