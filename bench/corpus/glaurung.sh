# shellcheck shell=bash
about C++ game GPL-3.0-or-later

build() {
  rm src/timeoday.cpp
  # Idle threads would spin.
  sed -i "s/THREAD_MAX = [0-9]*/THREAD_MAX = 1/" src/thread.h
  "$CXX" -o glaurung -w -std=gnu++98 -DNDEBUG -pthread src/*.cpp
}

train() {
  # Waiting input would interrupt the search.
  coproc engine { ./glaurung; }
  printf 'setoption name %s\n' 'Threads value 1' 'OwnBook value false' >&"${engine[1]}"
  for position in 'startpos moves e2e4 c7c5 g1f3 d7d6 d2d4 c5d4' \
    'fen 2r3k1/pp3ppp/2n1b3/3p4/3P4/2N1BN2/PP3PPP/2R3K1 w - - 0 1'; do
    printf '%s\n' "position $position" 'go depth 9' >&"${engine[1]}"
    grep -m 1 ^bestmove <&"${engine[0]}"
  done
  echo quit >&"${engine[1]}"
  wait
}
