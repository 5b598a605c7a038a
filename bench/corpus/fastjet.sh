# shellcheck shell=bash
about C++ physics GPL-2.0-or-later

prepare() {
  cp include/fastjet/config_{win,auto}.h
}

build() {
  local flags=(-std=gnu++98 -DNDEBUG -DDROP_CGAL -Iinclude -Itools)
  local examples=(02-jetdef 06-area 07-subtraction 11-filter 12-boosted_higgs 13-boosted_top)
  printf '#include "%s"\n' src/*.cc tools/*.cc >all.cc
  "$CXX" -c "${flags[@]}" all.cc
  for name in "${examples[@]}"; do
    plain "${flags[@]}" "example/$name.cc"
    "$CXX" -o "${name#*-}" "$name.o" all.o
  done
}

train() {
  local events=example/data
  # shellcheck disable=SC2317 # repeat calls it.
  analyse() { "./$1" <"$2"; }
  for event in "$events"/{single-event,boosted_top_event,Pythia-*}.dat; do
    for analysis in jetdef area; do repeat 4 analyse $analysis "$event"; done
  done
  ./filter <$events/single-event.dat
  ./subtraction <$events/Pythia-Zp2jets-lhc-pileup-1ev.dat
  ./boosted_higgs <$events/HZ-event-Hmass115.dat
  ./boosted_top <$events/boosted_top_event.dat
}
