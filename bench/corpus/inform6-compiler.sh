# shellcheck shell=bash
about C compiler Artistic-2.0
needs inform6-library

build() {
  "$CC" -o inform -DLINUX ./*.c -lm
}

train() {
  for target in -v5 -v8; do
    ./inform $target +include_path=/usr/share/inform6/library "$WORKLOADS/cellar.inf" story
  done
}
