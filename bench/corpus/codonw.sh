# shellcheck shell=bash
about C bioinformatics GPL-2.0-only

build() {
  "$CC" -o codonw -fcommon -DBSD ./*.c -lm
}

train() {
  ./codonw input.dat -all_indices -nomenu -silent -nowarn
  ./codonw input.dat -coa_rscu -nomenu -silent -nowarn
}
