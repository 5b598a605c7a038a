# shellcheck shell=bash
about C solver GPL-3.0-or-later

build() {
  "$CC" -o depqbf -DNDEBUG qdpll*.c
}

train() {
  # Quantify a few variables of a satisfiable part of the formula universally.
  for clauses in 640 700 760; do
    {
      echo "p cnf 210 $clauses"
      echo e {1..60} 0 && echo a {61..64} 0 && echo e {65..210} 0
      sed -n "2,$((clauses + 1))p" "$INPUTS/random.cnf"
    } | ./depqbf --max-dec=30000 || (($? == 10 || $? == 20))
  done
  ./depqbf --max-dec=20000 "$INPUTS/random.cnf" || (($? == 10 || $? == 20))
}
