# shellcheck shell=bash
about C bioinformatics MIT
needs zlib1g-dev libsimde-dev

build() {
  mapfile -t sources < <(except 'example.c|ksw2_dispatch.c' ./*.c)
  "$CC" -o minimap2 -DHAVE_KALLOC "${sources[@]}" -lz -lm -pthread
}

train() {
  ./minimap2 -t 1 -a -x map-ont "$INPUTS"/{genome.fa,reads.fq}
  ./minimap2 -t 1 -x ava-ont "$INPUTS"/{reads,reads}.fq
  ./minimap2 -t 1 -c test/MT-{human,orang}.fa
}
