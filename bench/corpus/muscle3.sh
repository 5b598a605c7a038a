# shellcheck shell=bash
about C++ bioinformatics public-domain

build() {
  "$CXX" -o muscle -std=gnu++98 -DNDEBUG ./*.cpp
}

train() {
  ./muscle -quiet -maxiters 3 -in "$INPUTS/proteins.fa"
}
