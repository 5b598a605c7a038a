# shellcheck shell=bash
about C puzzle MIT

build() {
  "$CC" -c {divvy,dsf,findloop,grid,latin,loopgen,malloc,matching}.c \
    {misc,penrose,random,sort,tdq,tree234}.c
  # Menus are never shown, so their functions can stay undefined.
  plain -I. nullfe.c "$WORKLOADS/sgt-puzzles.c"
  for game in keen loopy net pattern tracks map; do
    "$CC" -o $game $game.c ./*.o -lm -no-pie -Wl,--unresolved-symbols=ignore-all
  done
}

train() {
  ./keen 6dn 6dh 7dh 8dn
  ./loopy 10x10t0dh 7x7t1dn 7x7t2dh
  ./net 15x15 25x25w
  ./pattern 20x20 25x25
  ./tracks 10x10dt 12x12dh
  ./map 20x15n30dh 30x25n75dn
}
