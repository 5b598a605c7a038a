# shellcheck shell=bash
about C++ mathematics GPL-2.0-or-later
needs libgmp-dev

build() {
  "$CXX" -o sieve -w src/*.cpp -lgmp
}

train() {
  echo 853973422267356706546355087516597795250431830289809473834391 | cut -c 1-49 | sed 's/$/7/' | TMPDIR=$PWD ./sieve
}
