# shellcheck shell=bash
about C markup GPL-2.0-or-later

build() {
  make CC="$CC" latex2rtf
}

train() {
  cd test || return
  for document in accentchars align eqns essential excalibur fonts list misc{1,2,3} tabular; do
    RTFPATH=../cfg ../latex2rtf -M 3 "$document.tex"
  done
}
