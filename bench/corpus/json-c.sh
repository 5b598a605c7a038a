# shellcheck shell=bash
about C parser MIT
needs cmake

prepare() {
  cmake -B out -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF
}

build() {
  plain -I. -Iout apps/json_parse.c
  "$CC" -o json_parse -D_GNU_SOURCE -I. -Iout json_parse.o ./*.c -lm
}

train() {
  ./json_parse "$INPUTS/records.json"
  ./json_parse -f -s "$INPUTS/records.json"
}

build_tests() {
  "$CC" -c -D_GNU_SOURCE -I. -Iout ./*.c
  rm json_parse.o
  for script in tests/*.test; do
    name=${script%.test}
    [ ! -f "$name.c" ] || "$CC" -o "$name" -I. -Iout "$name.c" tests/parse_flags.c ./*.o -lm
  done
}

run_tests() {
  cd tests || return
  for script in *.test; do srcdir=$PWD top_builddir=$PWD/.. USE_VALGRIND=0 sh "./$script" || true; done
}
