# shellcheck shell=bash
about C++ markup GPL-2.0-or-later

prepare() {
  ./configure
  touch HTMLParser.[Ch]
}

build() {
  make CXX="$CXX" html2text
}

train() {
  ./html2text -utf8 -nometa -style pretty "$INPUTS/manual.html"
  ./html2text -nometa -ascii -width 60 "$INPUTS/manual.html"
}
