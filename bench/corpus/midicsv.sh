# shellcheck shell=bash
about C audio LicenseRef-public-domain

build() {
  "$CC" -o midicsv midicsv.c midio.c getopt.c
  "$CC" -o csvmidi csvmidi.c midio.c csv.c getopt.c
}

train() {
  for _ in {1..10}; do ./midicsv test.mid | ./csvmidi; done
}
