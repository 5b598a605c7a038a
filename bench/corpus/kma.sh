# shellcheck shell=bash
about C bioinformatics Apache-2.0
needs zlib1g-dev

build() {
  make CC="$CC" kma
}

train() {
  ./kma index -i "$INPUTS/genome.fa" -o genome
  ./kma -i "$INPUTS/reads.fq" -t_db genome -o mapped -t 1
}
