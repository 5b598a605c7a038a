# shellcheck shell=bash
about C++ biology AGPL-3.0-only

build() {
  make -C src CXX="$CXX"
}

train() {
  # Amplicons: windows of the genome, with a few changed bases each.
  awk 'BEGIN { srand(1) } !/^>/ && NR < 120 { for (i = 0; i < 50; i++) { s = $0
      for (j = 0; j < i % 4; j++) { k = int(rand() * length(s))
        s = substr(s, 1, k) substr("ACGT", rand() * 4 + 1, 1) substr(s, k + 2) }
      if (!seen[s]++) print ">s" ++n "_" int(100 / (i + 1)) "\n" s } }' "$INPUTS/genome.fa" >reads.fa
  bin/swarm -d 1 -f reads.fa
  bin/swarm -d 3 reads.fa
}
