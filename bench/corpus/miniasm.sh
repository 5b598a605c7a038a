# shellcheck shell=bash
about C bioinformatics MIT
needs zlib1g-dev minimap2

prepare() {
  minimap2 -t 1 -x ava-ont "$INPUTS"/{reads,reads}.fq >overlaps.paf
}

build() {
  make CC="$CC" miniasm
}

train() {
  ./miniasm -s 200 -m 50 -h 100 -o 200 -f "$INPUTS/reads.fq" overlaps.paf
}
