# shellcheck shell=bash
about C video GPL-2.0-or-later

build() {
  local flags=(-w -DARCH_IS_{GENERIC,64BIT,LITTLE_ENDIAN} -Isrc)
  "$CC" -c "${flags[@]}" src/*.c src/{bitstream,dct,image,motion,plugins,prediction,quant,utils}/*.c
  for tool in encraw decraw; do "$CC" -o $tool "${flags[@]}" examples/xvid_$tool.c ./*.o -lm; done
}

train() {
  # Pan over the photograph, whose rows are 960 bytes.
  for frame in {0..15}; do
    tail -c +$((100000 + frame * 1923)) "$INPUTS/photo.pgm" | head -c $((960 * 144))
  done >clip.yuv
  ./encraw -i clip.yuv -w 960 -h 96 -max_bframes 2 -bitrate 500 -threads 0 -o clip.m4v
  ./decraw -i clip.m4v
}
