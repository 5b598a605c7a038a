# shellcheck shell=bash
about C image BSD-2-Clause
needs cmake

prepare() {
  cmake -B out -DBUILD_CODEC=OFF -DOPJ_USE_THREAD=OFF
  : >out/src/lib/openjp2/opj_apps_config.h
}

build() {
  local headers=(-I{.,out}/src/lib/openjp2 -Isrc/bin/common)
  mapfile -t sources < <(except '(bench|test)_.*|.*(_manager|_luts|_clock).c' src/lib/openjp2/*.c)
  "$CC" -c "${headers[@]}" "${sources[@]}"
  for tool in compress decompress; do
    gcc -o $tool "${headers[@]}" src/bin/jp2/{opj_$tool,convert,convertbmp,index}.c \
      src/bin/common/*.c ./*.o -lm
  done
}

train() {
  ./compress -i "$INPUTS/photo.ppm" -o exact.jp2
  ./compress -i "$INPUTS/photo.ppm" -o layers.jp2 -I -r 80,40,20 -p RPCL -t 512,512 -c '[128,128]'
  ./compress -i "$INPUTS/photo.pgm" -o grey.j2k -q 30,40 -SOP -EPH -M 5 -p CPRL -PLT
  for picture in exact.jp2 layers.jp2 grey.j2k; do
    ./decompress -i $picture -o whole.ppm
    ./decompress -i $picture -o part.ppm -r 1 -d 100,100,600,400
  done
}
