# shellcheck shell=bash
about C bioinformatics GPL-2.0-or-later

build() {
  "$CC" -o fasttree -DUSE_DOUBLE fasttree.c -lm
}

train() {
  head -n 300 "$INPUTS/alignment.fa" | ./fasttree -quiet
}
