# shellcheck shell=bash
about C interpreter GPL-3.0-or-later

prepare() {
  touch aclocal.m4 configure configh.in Makefile.in ./*/Makefile.in awkgram.c command.c
  ./configure --disable-{nls,extensions,mpfr,pma,dependency-tracking} --without-readline CFLAGS=-O0
}

build() {
  make -C support CC="$CC"
  make CC="$CC" gawk
}

train() {
  ./gawk -f awklib/eg/prog/wordfreq.awk "$INPUTS/text.txt"
  ./gawk -f awklib/eg/prog/anagram.awk "$INPUTS/words.txt"
  ./gawk -f awklib/eg/prog/dupword.awk "$INPUTS/text.txt"
  LC_ALL=C.UTF-8 ./gawk -f "$WORKLOADS/gawk.awk" "$INPUTS"/{records.csv,records.xml,code.c}
  ./gawk -f "$WORKLOADS/gawk.awk" "$INPUTS"/{records.csv,records.xml,code.c}
  ./gawk --pretty-print=- -f "$WORKLOADS/gawk.awk"
  cd test || return
  # Some of these deliberately cause errors.
  for test in {arr,asort,concat,fpat,fw,gensub,gsub,ign,indirect,mdim,printf,sort,split,type}*.awk; do
    input=${test%.awk}.in
    [ -e "$input" ] || input=/dev/null
    ../gawk -f "$test" <"$input" 2>&1 || :
  done
}
