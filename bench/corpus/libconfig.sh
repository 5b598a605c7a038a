# shellcheck shell=bash
about C parser LGPL-2.1-or-later

build() {
  "$CC" -c -w -D_GNU_SOURCE -DHAVE_{NEW,USE,FREE}LOCALE lib/*.c
  gcc -o rewrite -Ilib "$WORKLOADS/libconfig.c" ./*.o
}

train() {
  # The syntax is close to JSON's.
  sed -E -e '1s/.*/items = (/' -e '$s/.*/);/' -e 's/"([a-z]+)":/\1 =/g' -e 's/= null/= 0x10/' \
    "$INPUTS/records.json" | ./rewrite
}
