# shellcheck shell=bash
about C image GPL-2.0-or-later

build() {
  "$CC" -c libjbig/jbig{,_ar}.c
  for tool in pbmtojbg jbgtopbm; do "$CC" -o $tool -Ilibjbig pbmtools/$tool.c ./*.o; done
}

train() {
  for page in examples/ccitt[1247].jbg; do
    ./jbgtopbm "$page" page.pbm
    ./pbmtojbg -q page.pbm page.jbg
  done
  ./pbmtojbg "$INPUTS/photo.pgm" photo.jbg
  ./jbgtopbm photo.jbg photo.pgm
}

build_tests() {
  gcc -o tstcodec libjbig/tstcodec.c ./*.o
}

run_tests() {
  ./tstcodec
}
