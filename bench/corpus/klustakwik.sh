# shellcheck shell=bash
about C++ learning GPL-2.0-or-later

build() {
  "$CXX" -o cluster -w -std=gnu++11 ./*.cpp
}

train() {
  head -n 1500 "$INPUTS/points.txt" |
    awk 'BEGIN { print 3 } { print $2 + $1 % 3 * 1.2, $3 * $2 + $1 % 2, $4 + $1 % 5 * 0.4 }' >spikes.fet.1
  ./cluster spikes 1 -UseDistributional 0 -UseFeatures 111 -MinClusters 8 -MaxClusters 10 -Screen 0
}
