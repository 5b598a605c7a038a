# shellcheck shell=bash
about C database LGPL-2.1-or-later

build() {
  "$CC" -c -I. depot.c curia.c cabin.c villa.c myconf.c
  for tool in vltsv crtsv cbcodec; do "$CC" -o $tool -I. $tool.c ./*.o -lm; done
}

train() {
  tr , '\t' <"$INPUTS/records.csv" >records
  ./vltsv import tree <records
  ./vltsv export tree
  ./crtsv import hash <records
  ./cbcodec csv "$INPUTS/records.csv"
  ./cbcodec xml "$INPUTS/records.xml"
}
