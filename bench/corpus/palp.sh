# shellcheck shell=bash
about C geometry GPL-3.0-only

build() {
  "$CC" -c Coord.c Rat.c Vertex.c Polynf.c LG.c
  "$CC" -o poly poly.c ./*.o
  "$CC" -o nef nef.c E_Poly.c Nefpart.c ./*.o
}

train() {
  ulimit -s unlimited
  for a in {1..4}; do
    for b in {4..9}; do
      for c in {9..14}; do echo $((2 * (1 + a + b + c))) 1 "$a" "$b" "$c" $((1 + a + b + c)); done
    done
  done >weights
  ./poly -fgve <weights
  ./poly -fNS <weights
  ./nef -f <<<'6 1 1 1 1 1 1'
}
