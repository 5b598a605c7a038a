# shellcheck shell=bash
about C biology GPL-2.0-or-later

build() {
  make CC="$CC" poa
}

train() {
  ./poa -read_fasta multidom.seq -clustal first.aln -hb blosum80.mat
  ./poa -read_fasta "$INPUTS/proteins.fa" -do_global -pir second.pir -po second.po blosum80.mat
  ./poa -read_fasta multidom.seq -do_progressive -clustal third.aln blosum80.mat
}
