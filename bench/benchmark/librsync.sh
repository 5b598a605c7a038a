# shellcheck shell=bash disable=SC2034,SC2154
# librsync: compute signatures and deltas of changed files, and apply the deltas.
cost=4 benchmark_set=test

prepare() {
  printf '#define %s 1\n' HAVE_{SYS_FILE_H,SYS_STAT_H,SYS_TYPES_H,UNISTD_H,FCNTL_H} \
    HAVE_{FSEEKO,FILENO,PRINTF_Z,__FUNC__} >src/config.h
  printf '#define %s ""\n' PACKAGE VERSION >>src/config.h
  rm src/{isprefix,rdiff}.c
}

inputs() {
  archive >old.bin
  sed "s/$(if_train 'error' 'index')/&2/" old.bin >new.bin
}

build() {
  compile_library rsync -DNDEBUG -Drsync_EXPORTS -fvisibility=hidden -Isrc/src{,/blake2} \
    src/src/{,blake2/}*.c
  compile -std=gnu23 -Isrc/src here/librsync.c
}

train() { ./program in/{old,new}.bin 400 2000; }
run() { ./program in/{old,new}.bin 256 512 1024 2048 4096 8192; }
