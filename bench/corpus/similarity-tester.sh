# shellcheck shell=bash
about C text BSD-3-Clause
needs flex

prepare() {
  for language in c text; do flex -o $language-scanner.inc ${language}lang.l; done
}

build() {
  mapfile -t sources < <(except 'debug.c|lang.c' ./*.c)
  "$CC" -c -DVERSION='"3"' "${sources[@]}"
  for language in c text; do "$CC" -o sim_$language ./*.o -x c $language-scanner.inc; done
}

train() {
  ./sim_c -n "$INPUTS/code.c" ./*.c
  ./sim_c -p -t 1 ./*.c
  head -c 100000 "$INPUTS/text.txt" >text
  ./sim_text -n -r 6 text
}
