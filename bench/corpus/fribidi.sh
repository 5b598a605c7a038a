# shellcheck shell=bash
about C text LGPL-2.1-or-later

prepare() {
  ./configure --disable-shared --disable-debug --disable-dependency-tracking
}

build() {
  "$CC" -o reorder -DHAVE_CONFIG_H -I. -Ilib -Igen.tab lib/*.c bin/{fribidi-main,getopt,getopt1}.c
}

train() {
  # This character set treats capitals as right-to-left letters.
  awk '{ for (i = 1; i <= NF; i++) if ((NR % 3 == 0) != (length($i) > 8)) $i = toupper($i) } 1' \
    "$INPUTS/text.txt" | ./reorder --caprtl
  for sample in test/test_UTF-8_*.input; do ./reorder "$sample"; done
}
