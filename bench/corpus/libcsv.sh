# shellcheck shell=bash
about C parser LGPL-2.1-or-later

build() {
  "$CC" -c libcsv.c
  for tool in csvfix csvinfo; do "$CC" -o $tool -I. examples/$tool.c libcsv.o; done
}

train() {
  ./csvfix "$INPUTS/records.csv" fixed.csv
  ./csvinfo fixed.csv "$INPUTS/records.csv"
}

build_tests() {
  "$CC" -o check_csv -I. test_csv.c libcsv.o
}

run_tests() {
  ./check_csv
}
