# shellcheck shell=bash
about C compression GPL-2.0-or-later

build() {
  "$CC" -o xdelta3 -DSIZEOF_SIZE_T=8 -DSIZEOF_UNSIGNED_LONG_LONG=8 -DSIZEOF_UNSIGNED_LONG=8 \
    -DSIZEOF_UNSIGNED_INT=4 -DXD3_MAIN=1 -DXD3_POSIX=1 -DSECONDARY_DJW=1 -DSECONDARY_FGK=1 \
    xdelta3.c -lm
}

train() {
  for file in code.c binary.dat records.xml; do
    sed -e '0~37d' -e 's/re/er/' "$INPUTS/$file" >new
    for level in 1 9; do
      ./xdelta3 -f -$level -S djw -s "$INPUTS/$file" new delta
      ./xdelta3 -dc -s "$INPUTS/$file" delta | cmp - new
    done
  done
}
