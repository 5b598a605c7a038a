#!/bin/bash
# An installed plugin loads as both -fplugin=staticprof and
# -fplugin=staticprof.so, and `make uninstall' removes every file.

# Make the target $1 with ./stage as DESTDIR.
make_staged() {
  MAKEFLAGS='' "$MAKE" -s -C "$BUILD" DESTDIR="$PWD/stage" prefix=/usr \
    bindir=/bin plugindir=/gcc/plugin loaderdir=/lib "$1"
}

make_staged install
stage/bin/staticprof --help | assert_match - '^Usage: staticprof'
cp "$TESTSUITE/lib/branchy.h" x.c
compile_with_plugin +model=random:1 -c x.c -o expected.o
seed=-fplugin-arg-staticprof-model=random:1

compile_baseline -B stage/gcc/ -fplugin=staticprof "$seed" -c x.c -o short.o
assert_files_equal expected.o short.o

# shellcheck source=testsuite/install/support/loader.sh
. "$TESTSUITE/install/support/loader.sh"
test -x stage/lib/staticprof.so
build_loader "$PWD/stage/gcc/plugin" stage/lib/staticprof.so
export LD_LIBRARY_PATH=$PWD/stage/lib
compile_baseline -fplugin=staticprof.so "$seed" -c x.c -o loaded.o
assert_files_equal expected.o loaded.o

# If the loader's directory lacks the plugin, GCC's own may have it.
mkdir -p moved/plugin
mv stage/gcc/plugin/staticprof.so moved/plugin
compile_baseline -B moved/ -fplugin=staticprof.so "$seed" -c x.c -o moved.o
assert_files_equal expected.o moved.o

assert_fails_with 'there is no build for GCC.*build and install' \
  compile_baseline -B stage/gcc/ -fplugin=staticprof.so -c x.c
compile_baseline -c x.c -o baseline.o
compile_baseline -B stage/gcc/ -fplugin=staticprof.so \
  -fplugin-arg-staticprof-optional \
  -c x.c -o none.o
assert_files_equal baseline.o none.o

make_staged install
make_staged uninstall
find stage -type f >remaining
assert_file_empty remaining
