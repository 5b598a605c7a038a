# shellcheck shell=bash
about C++ biology GPL-3.0-or-later

build() {
  mapfile -t sources < <(except speedtest.cc src/*.cc src/*/*.cc)
  printf '#include "%s"\n' "${sources[@]}" >all.cc
  "$CXX" -o scrm -DNDEBUG -DVERSION='"1"' all.cc
}

train() {
  ./scrm 30 2 -t 200 -r 400 100000 -l 10000 -oSFS -seed 1
  ./scrm 20 3 -t 50 -r 100 50000 -I 2 10 10 0.5 -eG 0.1 2 -ej 1 2 1 -T -L -seed 2
}
