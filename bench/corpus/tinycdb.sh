# shellcheck shell=bash
about C database public-domain

build() {
  make CC="$CC" cdb
}

train() {
  ./cdb -c -m words.cdb "$INPUTS/text.txt"
  awk '{ print $1, NR }' "$INPUTS/words.txt" | ./cdb -c -m -u words.cdb
  ./cdb -d words.cdb | ./cdb -c copy.cdb
  ./cdb -s copy.cdb
  sed -n '0~400p' "$INPUTS/words.txt" | xargs -n 1 ./cdb -q copy.cdb
}

run_tests() {
  make CC="$CC" check
}
