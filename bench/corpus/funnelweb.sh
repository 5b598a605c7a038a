# shellcheck shell=bash
about C source-tool GPL-2.0-or-later

build() {
  "$CC" -o fw -w source/*.c
}

train() {
  cd tests || return
  # Many of the tests cause diagnostics.
  for web in {ex,tg,wv,generate}*.fw; do ../fw "$web" +t +l || true; done
}
