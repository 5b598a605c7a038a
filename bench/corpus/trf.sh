# shellcheck shell=bash
about C bioinformatics AGPL-3.0-or-later

build() {
  "$CC" -o trf -DUNIXCONSOLE -DPACKAGE_VERSION='"4"' src/trf.c -lm
}

train() {
  # Its exit status is not zero even on success.
  ./trf "$INPUTS/genome.fa" 2 7 7 80 10 50 500 -h -ngs >repeats || [ -s repeats ]
}
