# shellcheck shell=bash
about C compiler BSD-3-Clause

build() {
  "$CC" -o ucpp -DSTAND_ALONE -DUCPP_CONFIG mem.c nhash.c cpp.c lexer.c assert.c macro.c eval.c
}

train() {
  includes=(-I/usr/include -I"/usr/include/$(gcc -print-multiarch)"
    -I"$(gcc -print-file-name=include)")
  for file in cpp.c lexer.c macro.c eval.c nhash.c; do
    # The system's headers use extensions that it reports and then skips.
    ./ucpp -D__x86_64__ -D__LP64__ "${includes[@]}" $file || :
  done
}
