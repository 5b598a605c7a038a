# shellcheck shell=bash
about C text MIT

build() {
  "$CC" -o par ./*.c
}

train() {
  ./par w60 <"$INPUTS/text.txt"
  ./par w72 f1 g1 q1 <"$INPUTS/text.txt"
}
