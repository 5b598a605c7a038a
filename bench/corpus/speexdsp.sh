# shellcheck shell=bash
about C audio BSD-3-Clause

prepare() {
  printf '%s\n' '#include <stdint.h>' 'typedef '{int16_t\ spx_int16_t,int32_t\ spx_int32_t}';' \
    'typedef '{uint16_t\ spx_uint16_t,uint32_t\ spx_uint32_t}';' >include/speex/speexdsp_config_types.h
}

build() {
  local flags=(-DFLOATING_POINT -DUSE_SMALLFT -DEXPORT= -Iinclude)
  # The corpus has this transform from Speex.
  plain "${flags[@]}" libspeexdsp/smallft.c
  "$CC" -c "${flags[@]}" libspeexdsp/{fftwrap,filterbank,mdf,preprocess,resample}.c
  for tool in echo resample; do "$CC" -o $tool "${flags[@]}" libspeexdsp/test$tool.c ./*.o -lm; done
}

train() {
  head -c 600000 "$INPUTS/speech.raw" >far
  tail -c +200 "$INPUTS/speech.raw" | head -c 600000 >near
  ./echo near far cleaned
  ./resample <far
}
