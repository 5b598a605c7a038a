# shellcheck shell=bash
about C bioinformatics LGPL-2.1-or-later

build() {
  "$CC" -o dialign -fcommon -DCONS src/*.c -lm
}

train() {
  awk '/>/ && ++n > 14 { exit } 1' "$INPUTS/proteins.fa" >family.fa
  DIALIGN2_DIR=$PWD/dialign2_dir ./dialign -fa family.fa
}
