# shellcheck shell=bash
about C parser BSD-2-Clause
needs automake libtool

prepare() {
  autoreconf -fi
  ./configure --disable-{shared,zlib,bzlib,xzlib,zstdlib,lzlib,libseccomp} CFLAGS=-O0
}

build() {
  make -C src CC="$CC" magic.h file
}

train() {
  src/file -C -m magic/Magdir
  src/file -m Magdir.mgc "$INPUTS"/* ./* src/* tests/*.testfile
  src/file -m Magdir.mgc --mime "$INPUTS"/* src/*.o tests/*.testfile
}
