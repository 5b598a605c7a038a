# shellcheck shell=bash
about C compiler MIT

build() {
  make CC="$CC" HAVE_{LIBXML,GTK,LLVM,SQLITE,BOOLECTOR}=no sparse
}

train() {
  for file in parse evaluate linearize simplify pre-process flow; do
    ./sparse -D__x86_64__ -I/usr/include/x86_64-linux-gnu $file.c || true
  done
}
