# shellcheck shell=bash
about C++ bioinformatics LGPL-3.0-or-later

prepare() {
  sed 's/@CLUSTALW_NAME@/ClustalW/; s/@CLUSTALW_VERSION@/2.1/' \
    src/clustalw_version.h.in >src/clustalw_version.h
  sed -i '1i #pragma once' src/general/VectorOutOfRange.h
}

build() {
  local flags=(-std=gnu++98 -DNDEBUG -DOS_UNIX -Isrc)
  plain -O0 "${flags[@]}" src/*/In{FileStream,teractiveMenu}.cpp
  except '(InFileStream|InteractiveMenu|InvalidCombination).cpp' src/{,*/,tree/UPGMA/}*.cpp |
    sed 's/.*/#include "&"/' >all.cc
  "$CXX" -o clustalw "${flags[@]}" all.cc ./*.o
}

train() {
  cp "$INPUTS"/{proteins,alignment}.fa .
  awk 'NR % 4 == 2 && NR < 50 { print ">read" NR "\n" $0 }' "$INPUTS/reads.fq" >reads.fa
  ./clustalw -infile=proteins.fa -align
  ./clustalw -infile=proteins.aln -bootstrap=100 -seed=1 -kimura
  ./clustalw -infile=alignment.fa -align -quicktree -clustering=UPGMA -output=phylip
  ./clustalw -infile=reads.fa -align -type=dna -output=gcg
}
