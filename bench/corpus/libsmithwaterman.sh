# shellcheck shell=bash
about C++ bioinformatics MIT
needs libdisorder-dev

build() {
  "$CXX" -o align -w smithwaterman.cpp {BandedSmithWaterman,SmithWatermanGotoh,IndelAllele,LeftAlign,Repeats}.cpp -ldisorder
}

train() {
  for line in 10 200 900; do
    reference=$(sed -n "$line,+14p" "$INPUTS/genome.fa" | tr -d '\n')
    query=$(sed -e 's/GATT/GAT/g' -e 's/CCA/CTCA/3' -e 's/AAG/ACG/g' <<<"${reference:100:600}")
    ./align -p "$reference" "$query"
  done
}
