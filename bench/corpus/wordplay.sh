# shellcheck shell=bash
about C puzzle GPL-3.0-or-later

build() {
  "$CC" -o wordplay wordplay.c
}

train() {
  ./wordplay 'static predictor' -d3 -f words721.txt
  ./wordplay 'branch weights' -l -f "$INPUTS/words.txt"
}
