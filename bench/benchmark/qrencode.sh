# shellcheck shell=bash disable=SC2034,SC2154
# libqrencode: encode text and records as QR codes.
cost=5 benchmark_set=test

inputs() { prose | sed -n 2001,3300p >prose.txt && records csv 600 >records.csv; }

build() {
  compile_library qrencode -DSTATIC_IN_RELEASE=static -DHAVE_STRDUP -DVERSION='""' \
    -D{MAJOR,MINOR,MICRO}_VERSION=0 \
    src/{bitstream,mask,mmask,mqrspec,qrencode,qrinput,qrspec,rsecc,split}.c
  compile -Isrc here/qrencode.c
}

train() { ./program 1 <in/records.csv && ./program 0 <in/prose.txt; }
run() { ./program 2 <in/records.csv && ./program 1 <in/prose.txt; }
