# shellcheck shell=bash
about C parser Apache-2.0

prepare() {
  ./configure --disable-shared --disable-threads
}

build() {
  "$CC" -c -D_GNU_SOURCE mxml-*.c
  gcc -o rewrite -I. "$WORKLOADS/mxml.c" mxml-*.o
}

train() {
  ./rewrite <"$INPUTS/records.xml"
}

build_tests() {
  "$CC" -o testmxml -D_GNU_SOURCE testmxml.c mxml-*.o
}

run_tests() {
  ./testmxml test.xml first-string.xml >first.xml
  ./testmxml first.xml second-string.xml
}
