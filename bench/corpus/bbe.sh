# shellcheck shell=bash
about C text GPL-2.0-or-later

build() {
  touch config.h
  "$CC" -o bbe -w -fcommon -I. -DHAVE_CONFIG_H -DHAVE_{UNISTD_H,STRING_H,STDLIB_H,ERRNO_H,OFF_T,GETOPT_H,SYS_TYPES_H} \
    -DPACKAGE='"bbe"' -DVERSION='"0"' -DPACKAGE_BUGREPORT='""' src/*.c
}

train() {
  ./bbe -e 's/the/THE/;y/abc/xyz/' "$INPUTS/text.txt"
  ./bbe -b '/<name>/:/<\x2fname>/' -s -e 'd 0 6;A \n' "$INPUTS/records.xml"
  ./bbe -b :64 -e 'r 4 AB;i 10 \x00;L 2000' "$INPUTS/binary.dat"
}
