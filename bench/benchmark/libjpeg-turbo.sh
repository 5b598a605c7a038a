# shellcheck shell=bash disable=SC2034,SC2154
# libjpeg-turbo without SIMD: decode photographs and encode them again.
needs='cmake make' cost=6

prepare() {
  cmake -B configured -DWITH_{SIMD,ARITH_ENC,ARITH_DEC,TURBOJPEG}=OFF .
  rm j[cd]arith.c jcstest.c jdata{src,dst}-tj.c j[cd]{icc,trans}.c
  # These are included by other files.
  printf '%s\n' jc*.c jd*.c j[fi]dct*.c jquant?.c jmem*.c j{error,utils,simd_none}.c |
    grep -v 'ext\.c\|565' | sed 's,^,src/,' >sources
}

inputs() { photographs; }

build() {
  mapfile -t files <src/sources
  compile_library jpeg -Isrc/configured -Isrc "${files[@]}" \
    -Wl,--version-script=src/configured/libjpeg.map
  compile -Isrc/configured -Isrc here/libjpeg-turbo.c
}

train() {
  for file in in/*.jpg; do ./program "$file" 97f 93 {88,77,65}{,o,p} 55f; done
}

run() {
  for file in in/*.jpg; do ./program "$file" 9{8,5,2}{,f} {90,75,60}{,o,p} 50; done
}

build_tests() {
  local flags=(-O0 -Isrc/configured -Isrc -D{BMP,GIF,PPM,TARGA}_SUPPORTED)
  # shellcheck disable=SC2086 # These variables hold several words.
  $CC $CFLAGS "${flags[@]}" -c package/j[cd]{icc,trans}.c package/{cdjpeg,transupp}.c \
    package/{rd,wr}{bmp,gif,ppm,targa}.c package/rd{colmap,switch}.c
  ar r program.a ./*.o
  for name in cjpeg djpeg jpegtran; do
    compile_test $name "${flags[@]}" package/$name.c
  done
  $CC -o md5cmp package/md5/*.c
}

# The tests of the static library, which the shared library's repeat.
run_tests() {
  for name in cjpeg djpeg jpegtran; do ln -s tests/$name $name-static; done
  sed 's,"[^"]*/md5cmp","tests/md5cmp",; /^subdirs/d' \
    src/configured/CTestTestfile.cmake >CTestTestfile.cmake
  run_test ctest -R '[-]static-'
}
