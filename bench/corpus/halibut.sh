# shellcheck shell=bash
about C text MIT
needs perl

prepare() {
  (cd charset && perl sbcsgen.pl --source=sbcsdat.c && perl sbcsgen.pl --header=sbcsdat.h)
  echo '#define VERSION "1"' >version.h
}

build() {
  mapfile -t tables < <(except '(confuse|convcs|csshow|cstable|test).c' charset/*.c)
  plain -O0 -w -Icharset "${tables[@]}" deflate.c
  mapfile -t sources < <(except deflate.c ./*.c)
  "$CC" -o halibut -w -Icharset "${sources[@]}" ./*.o
}

train() {
  cd doc || return
  ../halibut --text --html --man --info --pdf {blurb,intro,running,input,output,licence,manpage,index}.but
}
