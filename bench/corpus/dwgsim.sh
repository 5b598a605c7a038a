# shellcheck shell=bash
about C bioinformatics GPL-2.0-or-later
needs zlib1g-dev

build() {
  mapfile -t sources < <(except 'dwgsim_eval.c' src/*.c)
  "$CC" -o dwgsim -w -DPACKAGE_VERSION='"0"' "${sources[@]}" -lz -lm
}

train() {
  ./dwgsim -z 1 -N 5000 -r 0.01 "$INPUTS/genome.fa" simulated
}
