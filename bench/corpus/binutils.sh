# shellcheck shell=bash
about C assembler GPL-3.0-or-later
needs bison flex zlib1g-dev libstdc++-12-dev

prepare() {
  ./configure --disable-{nls,gold,gprof,gprofng,libctf,plugins,werror,shared} \
    --disable-dependency-tracking --with-system-zlib --without-{zstd,debuginfod,msgpack} \
    CFLAGS=-O0 MAKEINFO=true
  make MAKEINFO=true configure-{libiberty,libsframe,bfd,opcodes,gas,binutils,ld}
  make -C libsframe
  gcc -O1 -g -fPIC -S -DHAVE_CONFIG_H -Ilibiberty -Iinclude libiberty/{regex,sha1,hashtab}.c
}

build() {
  local make=(make CC="$CC" CC_FOR_BUILD=gcc MAKEINFO=true)
  for directory in libiberty bfd opcodes gas ld; do "${make[@]}" -C $directory; done
  "${make[@]}" -C binutils objdump readelf nm-new cxxfilt ar objcopy
}

train() {
  library=$(gcc -print-file-name=libstdc++.a)
  for unit in regex sha1 hashtab; do gas/as-new -o $unit.o $unit.s; done
  binutils/ar rcs small.a {regex,sha1,hashtab}.o
  ld/ld-new -shared --eh-frame-hdr --build-id -Map map -o small.so --whole-archive small.a
  # The compiler driver runs the linker that it finds under -B.
  mkdir linker
  ln -s ../ld/ld-new linker/ld
  echo 'int main(void) { return 0; }' | gcc -xc -c -o main.o -
  link=(gcc -Blinker/ -fno-use-linker-plugin main.o)
  "${link[@]}" -o dynamic -Wl,--whole-archive "$library" -Wl,--no-whole-archive -lm
  "${link[@]}" -o static -static -Wl,--gc-sections,-u,printf,-u,glob
  binutils/objdump -dC --stop-address=0xe0000 dynamic
  binutils/objdump -xdrl regex.o
  binutils/objdump -d -M intel --stop-address=0x430000 static
  binutils/readelf -aW dynamic
  binutils/readelf -aw small.so
  binutils/nm-new "$library" | binutils/cxxfilt
  binutils/nm-new -nl small.so
  binutils/objcopy --strip-unneeded dynamic stripped
}
