# shellcheck shell=bash
about C game GPL-2.0-or-later

build() {
  "$CC" -o phalanx -DGNUFUN ./*.c
}

train() {
  # Waiting input would interrupt the search, so each move follows the last reply.
  coproc engine { ./phalanx -x+ -b- -l- -p-; }
  echo 'depth 7' >&"${engine[1]}"
  for move in e2e4 g1f3 b1c3; do
    echo $move >&"${engine[1]}"
    grep -m 1 -E '^move|Illegal' <&"${engine[0]}"
  done
  echo quit >&"${engine[1]}"
  wait
}
