# shellcheck shell=bash disable=SC2034,SC2154
# SQLite's amalgamation: load, index, query and update an in-memory database.
needs='make tcl' cost=17

prepare() {
  ./configure --disable-tcl --disable-readline
  make sqlite3.c
}

inputs() { records json 18000 >records.json && prose >prose.txt; }

build() {
  compile_library sqlite3 -DSQLITE_THREADSAFE=0 -DSQLITE_OMIT_LOAD_EXTENSION \
    -DSQLITE_TEMP_STORE=3 src/sqlite3.c -lm
  compile -Isrc here/sqlite3.c
}

train() { ./program here/sqlite3.sql here/sqlite3-train.sql; }
run() { ./program here/sqlite3.sql here/sqlite3-run.sql; }

# `make test' runs this first.  Its Tcl tests do not use the library, but a copy
# with test hooks.
build_tests() {
  compile_test fuzzcheck -O0 -DSQLITE_{CORE,OSS_FUZZ,THREADSAFE=0} \
    -Isrc -Isrc/{test,ext/recover} src/test/{fuzzcheck,ossfuzz,fuzzinvariants,vt02}.c \
    src/ext/recover/{dbdata,sqlite3recover}.c
}

run_tests() {
  # This replaces the SQLITE_MAX_MEMORY of upstream's build.
  ulimit -d 1000000
  for cases in src/test/fuzzdata?.db; do run_test tests/fuzzcheck "$cases"; done
}
