# shellcheck shell=bash
about C audio BSD-3-Clause

build() {
  local flags=(-DOPUS_BUILD -DVAR_ARRAYS -DHAVE_LRINTF -Iinclude -Icelt -Isilk -Isilk/float)
  plain "${flags[@]}" src/opus_demo.c
  mapfile -t sources < <(except '.*demo.c' celt/*.c silk/*.c silk/float/*.c)
  "$CC" -o codec "${flags[@]}" "${sources[@]}" opus_demo.o -lm \
    src/{opus,opus_decoder,opus_encoder,repacketizer,analysis,mlp,mlp_data}.c
}

train() {
  head -c 600000 "$INPUTS/speech.raw" >speech
  tail -c +45 "$INPUTS/music.wav" >music
  ./codec audio 48000 2 96000 music decoded
  ./codec audio 48000 2 24000 -cvbr music decoded
  ./codec restricted-lowdelay 48000 2 64000 -cbr -framesize 5 music decoded
  ./codec voip 24000 1 20000 -inbandfec -loss 5 speech decoded
  ./codec voip 16000 1 10000 -dtx -complexity 3 -framesize 60 speech decoded
}
