# shellcheck shell=bash
about C bioinformatics BSD-3-Clause

build() {
  "$CC" -o clearcut -fcommon ./*.c -lm
}

train() {
  ./clearcut --seed=1 --in=examples/treezilla.dist --stdout
  ./clearcut --seed=1 --neighbor --in=examples/treezilla.dist --stdout
  ./clearcut --seed=1 --alignment --protein --kimura --in="$INPUTS/alignment.fa" --stdout
}
