# shellcheck shell=bash
about C source-tool MIT

prepare() {
  ./configure
}

build() {
  mapfile -t sources < <(except 'y.tab.c' ./*.c)
  "$CC" -o ftnchek -w -fcommon -DUNIX "${sources[@]}" -lm
}

train() {
  cd test || return
  for program in *.f; do ../ftnchek -list -symtab -portability -f77 -calltree "$program" || true; done
}
