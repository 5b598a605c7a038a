# shellcheck shell=bash
about C biology LicenseRef-public-domain

prepare() {
  sed -i '/#include <ncbi.h>/d' ./*.[ch]
}

build() {
  "$CC" -o readseq -w -std=gnu89 readseq.c ureadseq.c
}

train() {
  for format in genbank embl msf phylip pir paup; do
    ./readseq -a -f$format -oconverted "$INPUTS/alignment.fa"
    ./readseq -a -ffasta -p converted
  done
  ./readseq -a -fgcg -reverse -p "$INPUTS/genome.fa"
}
