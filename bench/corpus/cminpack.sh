# shellcheck shell=bash
about C numerics BSD-3-Clause

build() {
  mapfile -t sources < <(except '.*_.c' ./*.c)
  "$CC" -c -I. "${sources[@]}"
  gcc -o fit -I. examples/{lmddrv,ssqfcn,ssqjac,ssqipt}.c ./*.o -lm
  gcc -o solve -I. examples/{hybdrv,vecfcn,neqipt}.c ./*.o -lm
}

train() {
  ./fit <examples/testdata/ssq.data
  ./solve <examples/testdata/neq.data
}
