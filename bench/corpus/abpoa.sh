# shellcheck shell=bash
about C bioinformatics MIT
needs zlib1g-dev libsimde-dev

build() {
  mapfile -t sources < <(except simd_check.c src/*.c)
  "$CC" -o abpoa -w -msse4.1 -DUSE_SIMDE -DSIMDE_ENABLE_NATIVE_ALIASES -Iinclude "${sources[@]}" -lz -lm -pthread
}

train() {
  ./abpoa -d 2 test_data/heter.fa
  ./abpoa -c -t BLOSUM62.mtx -r 1 "$INPUTS/proteins.fa"
}
