# shellcheck shell=bash
about C++ solver GPL-3.0-or-later

build() {
  printf '#include "%s"\n' src/{,*/}*.cc >all.cc
  "$CXX" -o gaffitter -std=gnu++11 -Isrc all.cc
}

train() {
  head -n 120 "$INPUTS/records.csv" | awk -F, '{ print $3, $2 NR }' >sizes
  ./gaffitter -t 4000 --di --ga-s 1 - <sizes
  ./gaffitter -t 4000 --di --bf - <sizes
}
