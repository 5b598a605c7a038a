# shellcheck shell=bash
about C text MIT

build() {
  "$CC" -c utf8proc.c
  gcc -o normalize -I. "$WORKLOADS/utf8proc.c" utf8proc.o
}

train() {
  cat "$INPUTS"/{text.txt,page.html} data/*.jl README.md test/*.c | ./normalize
  grep -P '[\x80-\xff]' /usr/share/dict/american-english | ./normalize
}

# The other tests download their data.
tests=(charwidth misc valid iterate case custom)

build_tests() {
  for name in "${tests[@]}"; do
    gcc -o "test/$name" -DUNICODE_VERSION='"15.0.0"' "test/$name.c" test/tests.c utf8proc.o
  done
}

run_tests() {
  for name in "${tests[@]}"; do "test/$name" || true; done
}
