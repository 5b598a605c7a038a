# shellcheck shell=bash
about C text MPL-1.1
needs hyphen-en-us

build() {
  "$CC" -o example example.c hnjalloc.c hyphen.c
  "$CC" -o substrings substrings.c
}

train() {
  ./example /usr/share/hyphen/hyph_en_US.dic "$INPUTS/words.txt"
  grep -x '[a-z0-9.]\+' hyphen.tex >patterns
  ./substrings patterns patterns.dic
}
