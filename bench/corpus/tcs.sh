# shellcheck shell=bash
about C text LicenseRef-permissive

build() {
  "$CC" -o tcs -w -std=gnu89 -fcommon ./*.c
}

train() {
  for _ in {1..10}; do cat ex*.ok; done >mixed
  for set in jis ujis ms-kanji gb big5 euc-k koi8 latin1 utf1; do
    ./tcs -s -t $set mixed | ./tcs -s -f $set
  done
}
