# shellcheck shell=bash
about C biology Apache-2.0

build() {
  "$CC" -o quicktree -Iinclude src/{quicktree,align,buildtree,cluster,distancemat}.c \
    src/{options,sequence,tree,util}.c -lm
}

train() {
  awk 'BEGIN { print "# STOCKHOLM 1.0" } /^>/ { printf "\n%s ", substr($1, 2); next }
    { printf "%s", $0 } END { print "\n//" }' "$INPUTS/alignment.fa" | grep . >family.sto
  ./quicktree -kimura -boot 10 family.sto
  ./quicktree -upgma family.sto
}
