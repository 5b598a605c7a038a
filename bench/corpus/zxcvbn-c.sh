# shellcheck shell=bash
about C++ text MIT

build() {
  "$CXX" -o generate dict-generate.cpp
  for file in words-*.txt; do head -n 6000 "$file" >"short-$file"; done
  plain dict-generate.cpp
  g++ -o plain-generate dict-generate.o
  ./plain-generate -o dict-src.h short-*.txt
  "$CC" -o estimate -I. test.c zxcvbn.c -lm
}

train() {
  ./generate -o dictionary.h short-*.txt
  tail -n 3000 words-passwd.txt | ./estimate
}
