# shellcheck shell=bash
about C++ geometry AGPL-3.0-or-later

build() {
  # The exact predicates are C code that many packages share.
  plain predicates.cxx
  "$CXX" -o tetgen -DNDEBUG tetgen.cxx predicates.o
}

train() {
  awk 'BEGIN { print 15000, 3, 0, 0 } NR <= 15000' \
    "$INPUTS/points.txt" >cloud.node
  ./tetgen -en cloud.node
  ./tetgen -pq1.3a0.002 -V example.poly
  ./tetgen -rq1.2a0.001 -C example.1
  # A bumpy ring, as a triangulated surface.
  awk 'BEGIN { n = 60; m = 20; pi = atan2(0, -1); print "OFF\n" n * m, 2 * n * m, 0
    for (i = 0; i < n; i++) for (j = 0; j < m; j++) {
      u = 2 * pi * i / n; v = 2 * pi * j / m; r = 1 + 0.3 * sin(5 * u) * cos(3 * v + u)
      print (3 + r * cos(v)) * cos(u), (3 + r * cos(v)) * sin(u), r * sin(v) }
    for (i = 0; i < n; i++) for (j = 0; j < m; j++) {
      a = i * m; b = (i + 1) % n * m; k = (j + 1) % m
      print 3, a + j, b + j, b + k "\n" 3, a + j, b + k, a + k } }' >ring.off
  ./tetgen -pq1.4 -k ring.off
  ./tetgen -pYq -O7 ring.off
}
