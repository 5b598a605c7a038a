# shellcheck shell=bash
about C source-tool LicenseRef-cwebx

prepare() {
  gcc -w -o bootstrap ctangle.c common.c
  ./bootstrap cweave
}

build() {
  "$CC" -w -o ctangle ctangle.c common.c
  "$CC" -w -o cweave cweave.c common.c
}

train() {
  for web in common ctangle cweave; do
    ./ctangle $web
    ./cweave $web
  done
}
