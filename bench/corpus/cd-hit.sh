# shellcheck shell=bash
about C++ bioinformatics GPL-2.0-or-later
needs zlib1g-dev

build() {
  "$CXX" -c -DNO_OPENMP cdhit-{common,utility}.c++
  for tool in cdhit cdhit-est; do "$CXX" -o $tool -DNO_OPENMP $tool.c++ ./*.o -lz; done
}

train() {
  cat "$INPUTS"/{proteins,alignment}.fa >proteins.fa
  ./cdhit -i proteins.fa -o clusters -c 0.7
  ./cdhit-est -i "$INPUTS/reads.fq" -o clusters -c 0.9 -n 8
}
