# shellcheck shell=bash
about C bioinformatics GPL-2.0-or-later

build() {
  "$CC" -o aragorn aragorn*.c
}

train() {
  ./aragorn "$INPUTS/genome.fa"
  head -n 200 "$INPUTS/genome.fa" >small.fa
  ./aragorn -mt small.fa
}
