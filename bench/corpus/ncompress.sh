# shellcheck shell=bash
about C compression Unlicense

build() {
  "$CC" -o compress -DUTIME_H -DLSTAT compress42.c
}

train() {
  for file in text.txt binary.dat records.json code.c photo.ppm; do
    ./compress -c <"$INPUTS/$file" >packed
    ./compress -dc <packed | cmp - "$INPUTS/$file"
  done
}
