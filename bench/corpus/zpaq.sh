# shellcheck shell=bash
about C++ compression Unlicense

build() {
  "$CXX" -o zpaq -Dunix -DNOJIT zpaq.cpp libzpaq.cpp -pthread
}

train() {
  cp "$INPUTS"/{text.txt,code.c,page.html} .
  ./zpaq add fast.zpaq text.txt code.c -method 1 -threads 1
  ./zpaq add medium.zpaq code.c -method 3 -threads 1
  ./zpaq add slow.zpaq page.html -method 4 -threads 1
  for archive in *.zpaq; do ./zpaq extract "$archive" -test -threads 1; done
}
