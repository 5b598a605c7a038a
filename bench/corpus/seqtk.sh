# shellcheck shell=bash
about C bioinformatics MIT
needs zlib1g-dev

build() {
  "$CC" -o seqtk seqtk.c -lz -lm
}

train() {
  for command in 'seq -a -q 20' 'seq -r' comp fqchk trimfq; do
    read -ra words <<<"$command"
    ./seqtk "${words[@]}" "$INPUTS/reads.fq"
  done
  ./seqtk sample "$INPUTS/reads.fq" 500
  ./seqtk gc "$INPUTS/genome.fa"
}
