# shellcheck shell=bash
about C parser ISC

build() {
  "$CC" -o serdi -DSERD_STATIC -Iinclude src/*.c -lm
}

train() {
  ./serdi -o turtle test/good/test-14.nt
  for file in test/good/test-14.ttl test/{Turtle,TriG}Tests/manifest.ttl; do
    ./serdi "$file" https://example.org/ >triples.nt
    ./serdi -o turtle triples.nt
  done
}
