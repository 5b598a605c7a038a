# shellcheck shell=bash disable=SC2034,SC2154
# LMDB: build, query and prune an index of the words in a text.
cost=1

inputs() { prose >prose.txt && code >code.txt; }

build() {
  compile_library lmdb src/libraries/liblmdb/{mdb,midl}.c -pthread -Wl,-Bsymbolic
  compile -Isrc/libraries/liblmdb here/lmdb.c
}

train() { ./program in/code.txt 3; }
run() { ./program in/prose.txt 2 && ./program in/prose.txt 5 && ./program in/code.txt 1; }

build_tests() {
  for name in mtest mdb_stat; do
    compile_test $name -pthread src/libraries/liblmdb/$name.c
  done
}

run_tests() {
  mkdir testdb
  run_test tests/mtest && run_test tests/mdb_stat testdb
}
