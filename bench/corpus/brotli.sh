# shellcheck shell=bash
about C compression MIT

build() {
  "$CC" -o brotli -Ic/include c/{common,dec,enc}/*.c c/tools/brotli.c -lm
}

train() {
  for input in text.txt binary.dat records.json page.html; do
    for quality in 0 1 2 4 6 9; do
      ./brotli -f -q $quality -o packed "$INPUTS/$input"
      ./brotli -dc packed | cmp - "$INPUTS/$input"
    done
  done
  ./brotli -c "$INPUTS/page.html" | ./brotli -d
  ./brotli -c -q 10 "$INPUTS/code.c" | ./brotli -d
}
