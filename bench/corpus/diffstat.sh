# shellcheck shell=bash
about C text MIT

prepare() {
  ./configure
}

build() {
  make CC="$CC" diffstat
}

train() {
  sed -e '0~23d' -e 's/if (/if(/' "$INPUTS/code.c" >new.c
  diff -u "$INPUTS/code.c" new.c >unified.diff || :
  diff -c "$INPUTS/code.c" new.c >context.diff || :
  for format in 1 4; do ./diffstat -f $format ./*.diff testing/*.pat; done
}
