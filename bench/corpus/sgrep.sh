# shellcheck shell=bash
about C text GPL-2.0-or-later

prepare() {
  ./configure
}

build() {
  "$CC" -o sgrep -DHAVE_CONFIG_H -DDATADIR='"."' -DSYSCONFDIR='"."' -I. ./*.c
}

train() {
  ./sgrep -n '"if" not in ("/*" quote "*/") .. ("(" .. ")")' "$INPUTS/code.c"
  ./sgrep -n 'outer("{" .. "}" containing "return") extracting inner("{" .. "}")' "$INPUTS/code.c"
  ./sgrep -n -g html 'stag("A") .. etag("A") in elements' "$INPUTS/manual.html"
  ./sgrep -I -g xml -c index "$INPUTS"/{records.xml,text.txt}
  ./sgrep -n -x index 'word("a*") near(20) word("the")'
}
