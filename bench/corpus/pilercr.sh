# shellcheck shell=bash
about C++ biology LicenseRef-public-domain

build() {
  "$CXX" -o pilercr -w -std=gnu++98 -DNDEBUG ./*.cpp
}

train() {
  # Plant arrays of repeats, with the genome's own lines as spacers.
  awk 'NR % 500 < 15 && NR > 15 {
    $0 = "GTTTTAGAGCTATGCTGTTTTGAATGGTCCCAAAAC" substr($0, 1, 30) } 1' \
    "$INPUTS/genome.fa" >genome.fa
  ./pilercr -in genome.fa -out report -seq repeats.fa
}
