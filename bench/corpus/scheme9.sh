# shellcheck shell=bash
about C interpreter public-domain

build() {
  "$CC" -o s9 -Dunix s9.c s9core.c
}

train() {
  ./s9 -i - -f "$WORKLOADS/scheme9.scm"
}

run_tests() {
  make -k -o s9 EXTRA_SCM= test realtest srtest
}
