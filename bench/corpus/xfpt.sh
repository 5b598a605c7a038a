# shellcheck shell=bash
about C text GPL-2.0-or-later

build() {
  "$CC" -o xfpt -DDATADIR='"share"' src/*.c
}

train() {
  for _ in {1..20}; do ./xfpt -S share -o manual.xml doc/xfpt.xfpt; done
}
