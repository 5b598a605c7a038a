# shellcheck shell=bash
about C bioinformatics MIT
needs zlib1g-dev

build() {
  "$CC" -o assemble -w -fcommon -pthread ./*.c -lz -lm
}

train() {
  ./assemble -t 1 test/MT-simu.fq.gz
}
