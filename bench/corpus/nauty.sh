# shellcheck shell=bash
about C solver Apache-2.0
needs autoconf automake libtool

prepare() {
  autoreconf -i
  ./configure --disable-popcnt
}

build() {
  local sources=(nauty.c nautil.c naugraph.c nausparse.c schreier.c naurng.c gtools.c gtnauty.c)
  cp ./*.h nauty/
  "$CC" -I. -c "${sources[@]}" traces.c nautinv.c gutil[12].c naututil.c
  for tool in labelg genrang planarg; do
    "$CC" -I. -o $tool $tool.c ./*.o planarity.c
  done
  "$CC" -I. -o geng -DMAXN=WORDSIZE geng.c ./*.o
}

train() {
  ./geng -c 8 >small.g6
  ./planarg small.g6
  ./genrang -S1 -r3 60 300 >cubic.s6
  ./labelg -t cubic.s6
  ./labelg -S cubic.s6
  ./labelg small.g6
}
