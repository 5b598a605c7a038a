# shellcheck shell=bash
about C parser GPL-2.0-only

prepare() {
  ./configure
}

build() {
  "$CC" -o rxp -DCHAR_SIZE=16 -DHAVE_CONFIG_H -I{.,include,catalog} src/*.c catalog/*.c
}

train() {
  ./rxp "$INPUTS/records.xml"
  ./rxp -N -c UTF-16 -o 1 "$INPUTS/records.xml"
  ./rxp -t "$INPUTS/records.xml"
}
