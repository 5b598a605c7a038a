# shellcheck shell=bash disable=SC2034,SC2154
# Edlib: align DNA sequences by their edit distance.
needs='g++' cost=6

inputs() {
  local directory=test_data/Enterobacteria_Phage_1 name
  for name in Enterobacteria_phage_1 "mutated_$(if_train 94 90)_perc"; do
    package_files libedlib "$directory/$name.fasta" | grep -v '^>' | tr -d '\n'
    echo
  done >sequences
}

build() {
  compile_library_cxx edlib -std=gnu++14 -DNDEBUG -DEDLIB_{SHARED,BUILD} \
    -fvisibility=hidden -fvisibility-inlines-hidden -Isrc/edlib/include \
    src/edlib/src/edlib.cpp
  compile -Isrc/edlib/include here/libedlib.c
}

train() { ./program in/sequences 200 2000; }
run() { ./program in/sequences 100 250 1000 5000; }
