# shellcheck shell=bash
about C hash 0BSD

build() {
  mapfile -t sources < <(except 'test_.*|win_utils.c' ./*.c librhash/*.c)
  "$CC" -o rhash -DNDEBUG -DSYSCONFDIR='"."' -DLOCALEDIR='"."' -DRHASH_XVERSION=0x01040300 "${sources[@]}"
}

train() {
  ./rhash --all --bsd -r librhash bindings >sums
  ./rhash -c sums
  ./rhash --magnet --tth --aich --btih "$INPUTS/binary.dat"
}

run_tests() {
  sh tests/test_rhash.sh ./rhash
}
