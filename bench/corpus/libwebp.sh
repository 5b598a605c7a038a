# shellcheck shell=bash
about C image BSD-3-Clause

build() {
  # An empty configuration selects the portable code.
  : >src/webp/config.h
  mapfile -t sources < <(
    except '.*_(sse2|sse41|neon|msa|mips.*).c' src/{dec,dsp,enc,utils}/*.c sharpyuv/*.c
  )
  "$CC" -c -I. -DHAVE_CONFIG_H -DHAVE_BUILTIN_BSWAP{16,32,64} "${sources[@]}"
  for tool in cwebp dwebp; do
    gcc -o $tool -I. -Isrc examples/{$tool,example_util}.c imageio/*.c src/demux/*.c ./*.o -lm
  done
}

train() {
  ./cwebp "$INPUTS/photo.ppm" -o default.webp
  ./cwebp -q 90 -m 6 -sharp_yuv -af "$INPUTS/photo.ppm" -o fine.webp
  ./cwebp -m 1 -size 9000 -resize 500 0 -nostrong "$INPUTS/photo.ppm" -o small.webp
  ./cwebp -lossless -crop 200 100 500 400 "$INPUTS/photo.ppm" -o exact.webp
  ./cwebp -z 2 "$INPUTS/photo.pgm" -o grey.webp
  {
    printf 'P7\nWIDTH 128\nHEIGHT 96\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n'
    tail -c 49152 examples/test_ref.ppm
  } >clear.pam
  ./cwebp clear.pam -o clear.webp
  for picture in ./*.webp; do
    ./dwebp "$picture" -pam -o picture.pam
    ./dwebp "$picture" -incremental -resize 300 200 -ppm -o picture.ppm
  done
}
