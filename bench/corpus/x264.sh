# shellcheck shell=bash
about C video GPL-2.0-or-later

prepare() {
  ./configure --bit-depth=8 \
    --disable-{asm,opencl,thread,avs,swscale,lavf,ffms,gpac,lsmash,bashcompletion}
}

build() {
  touch .depend
  make -o .depend CC="$CC" x264
}

train() {
  # Pan over the photograph, whose rows are 960 bytes, and cut to another part.
  for frame in {0..15} {120..135}; do
    tail -c +$((100000 + frame * 1923)) "$INPUTS/photo.pgm" | head -c $((960 * 160))
    tail -c +$((300000 + frame * 961)) "$INPUTS/photo.pgm" | head -c $((960 * 80))
  done >clip.yuv
  encode=(./x264 --input-res 960x160 --fps 25 --vf 'crop:240,0,240,0' clip.yuv)
  "${encode[@]}" -o default.mkv
  "${encode[@]}" --preset veryfast --profile baseline --bitrate 400 \
    --vbv-maxrate 500 --vbv-bufsize 500 -o live.flv
  "${encode[@]}" --pass 1 --bitrate 300 --preset slower -o first.264
  "${encode[@]}" --pass 2 --bitrate 300 --preset slower --frames 20 --ssim -o second.264
}
