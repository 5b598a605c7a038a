# shellcheck shell=bash
about C text BSD-3-Clause

build() {
  plain zipio.c crc.c inflate.c
  "$CC" -o figlet -DTLF_FONTS figlet.c utf8.c ./*.o
}

train() {
  for font in standard slant banner script; do
    head -c 40000 "$INPUTS/text.txt" | ./figlet -d fonts -f $font -w 120
  done
}
