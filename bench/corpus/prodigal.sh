# shellcheck shell=bash
about C bioinformatics GPL-3.0

prepare() {
  # This file is 25 MB of constants.
  plain -O0 training.c
}

build() {
  "$CC" -o prodigal bitmap.c dprog.c gene.c main.c metagenomic.c node.c sequence.c training.o -lm
}

train() {
  ./prodigal -q -i "$INPUTS/genome.fa" -a proteins.fa -f gff
}
