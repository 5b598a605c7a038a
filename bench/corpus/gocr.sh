# shellcheck shell=bash
about C image GPL-2.0-or-later
needs netpbm

build() {
  echo "#define HAVE_WCHAR_H 1" >include/config.h
  mapfile -t sources < <(except jconv.c src/*.c)
  "$CC" -o gocr -w -Iinclude -DHAVE_CONFIG_H -DHAVE_{WCSCHR,WCSDUP} "${sources[@]}" -lm
}

train() {
  head -n 70 "$INPUTS/text.txt" | pbmtext | pamenlarge 2 >page.pbm
  ./gocr page.pbm
}
