# shellcheck shell=bash
about C text 0BSD

prepare() {
  printf 'CONFIG_%s=y\n' SED SORT GREP CUT WC UNIQ OD BASE64 FACTOR NL FMT TAR CKSUM >mini.config
  make allnoconfig KCONFIG_ALLCONFIG=mini.config
}

build() {
  CPUS=1 CC="$CC" HOSTCC=gcc scripts/make.sh
}

train() {
  ./toybox fmt -w 60 "$INPUTS/text.txt" | ./toybox sed -e 's/the/THE/g;/^$/d;y/abc/xyz/' | ./toybox nl
  ./toybox sort -t, -k3,3 -k1n "$INPUTS/records.csv" | ./toybox cut -d, -f2,3 | ./toybox uniq -c
  ./toybox grep -n -F -e Alice -e library "$INPUTS/text.txt" | ./toybox wc
  ./toybox base64 "$INPUTS/code.c" | ./toybox base64 -d | ./toybox od -tx2 -N 100000
}
