# shellcheck shell=bash
about C++ bioinformatics Artistic-1.0

build() {
  "$CXX" -o elph -w -fpermissive -Isources sources/*.c[cp]*
}

train() {
  head -n 200 "$INPUTS/genome.fa" | tail -n +2 | awk '{ print ">part" NR "\n" $0 }' >parts.fa
  ./elph parts.fa LEN=6
}
