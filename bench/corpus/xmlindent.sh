# shellcheck shell=bash
about C text GPL-2.0-or-later
needs flex libfl-dev

prepare() {
  flex xmlindent.yy
}

build() {
  "$CC" -o xmlindent -DVERSION='"1"' main.c buffer.c error.c indent.c -lfl
}

train() {
  ./xmlindent "$INPUTS/records.xml"
  ./xmlindent -t -l 60 -f "$INPUTS/records.xml"
}
