# shellcheck shell=bash
about C++ automata GPL-2.0-or-later

build() {
  "$CXX" -o lbt -w ./*.C
}

train() {
  for formula in '! i & & G F p0 G F p1 G F p2 G i p3 F p4' '! U p0 U p1 U p2 U p3 p4' \
    '& & G i p0 F p1 G i p2 U p3 p4 G i p1 X V p0 p2' '! e G F p0 | F G p1 G i p2 X F p3'; do
    echo "$formula" | ./lbt
  done
}
