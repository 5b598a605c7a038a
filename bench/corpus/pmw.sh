# shellcheck shell=bash
about C typesetting GPL-2.0-or-later

prepare() {
  ./configure
}

build() {
  make -C src CC="$CC" pmw
}

train() {
  for file in testdist/infiles/Test0?; do
    src/pmw -norc -F fontmetrics:psfonts -H PSheader -MF psfonts -SM macros -o score.ps "$file"
  done
}
