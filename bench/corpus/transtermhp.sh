# shellcheck shell=bash
about C++ biology GPL-2.0-or-later

build() {
  mapfile -t sources < <(except 2ndscore.cc ./*.cc)
  "$CXX" -o transterm -w -std=gnu++98 -DNDEBUG "${sources[@]}"
}

train() {
  sed '1s/.*/>chromosome/' "$INPUTS/genome.fa" >genome.fa
  awk 'BEGIN { for (i = 1; i < 160; i++) { a = i * 1200; b = a + 700 + i * 37 % 300
    print "gene" i, i % 3 ? a " " b : b " " a, "chromosome" } }' >genes.coords
  ./transterm -p expterm.dat --bag best.bag genome.fa genes.coords
}
