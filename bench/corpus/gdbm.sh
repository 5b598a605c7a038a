# shellcheck shell=bash
about C database GPL-3.0-or-later

prepare() {
  ./configure --disable-nls --disable-shared --without-readline --disable-dependency-tracking
}

build() {
  "$CC" -c -DHAVE_CONFIG_H -DLOCALEDIR='""' -I. -Isrc src/[a-ce-z]*.c
  for tool in gtload gtfetch gtdel gtdump; do gcc -o $tool -I. -Isrc -Itools tests/$tool.c ./*.o; done
}

train() {
  awk -F , '{ print $2 $1 "\t" $0 }' "$INPUTS/records.csv" | sort -u -k 1,1 >pairs
  ./gtload -blocksize=1024 records.db <pairs
  cut -f 1 pairs | xargs ./gtfetch records.db
  awk 'NR % 3 == 0 { print $1 }' pairs | xargs ./gtdel records.db
  ./gtload -replace records.db <pairs
  ./gtdump records.db
}
