# shellcheck shell=bash
about C archiver BSD-2-Clause
needs zlib1g-dev

prepare() {
  touch aclocal.m4 configure config.h.in Makefile.in
  ./configure --disable-{shared,acl,xattr,bsdcat,bsdcpio,dependency-tracking} CFLAGS=-O0 \
    --without-{bz2lib,libb2,lz4,zstd,lzma,openssl,xml2,expat,iconv}
  # The benchmark program LZ4 has the same hash function.
  make libarchive/xxhash.lo
}

build() {
  make CC="$CC" bsdtar
}

train() {
  for format in pax gnutar ustar newc zip 7zip iso9660; do
    ./bsdtar -cf archive.$format --format $format --exclude '*.o' libarchive doc contrib
    ./bsdtar -tvf archive.$format
    mkdir $format
    ./bsdtar -xf archive.$format -C $format
  done
  ./bsdtar -cf listing --format mtree @archive.pax
  ./bsdtar -tvf listing
  ./bsdtar -cZf inputs.tar.Z -C "$INPUTS" text.txt code.c
  ./bsdtar -xOf inputs.tar.Z '*.c'
  # Archives from other programs, of which some need libraries that are left out.
  for sample in libarchive/test/test_read_format_{rar.,rar_compress_,rar5_{compressed,solid},cab_[123],lha_}*.uu; do
    ./bsdtar -xOf "$sample" || :
  done
}
