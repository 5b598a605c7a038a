# shellcheck shell=bash
about C compiler BSD-2-Clause

prepare() {
  ./configure --disable-shared
}

build() {
  "$CC" -o src/mcpp -DHAVE_CONFIG_H \
    src/{main,directive,eval,expand,support,system,mbchar}.c
}

train() {
  includes=(-I/usr/include -I"/usr/include/$(gcc -print-multiarch)"
    -I"$(gcc -print-file-name=include)")
  for file in src/{main,directive,eval,expand,support,system}.c; do
    # The system's headers use extensions that it reports and then skips.
    src/mcpp -DHAVE_CONFIG_H -D__x86_64__ -D__LP64__ "${includes[@]}" "$file" || :
  done
}
