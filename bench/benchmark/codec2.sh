# shellcheck shell=bash disable=SC2034,SC2154
# Codec 2: encode and decode speech at low bit rates.
cost=13

prepare() {
  $CC -o generate src/generate_codebook.c -lm
  mkdir codec2 && touch codec2/version.h
  cd src/codebook || return
  ../../generate lsp_cb lsp{1..10}.txt >1.c
  ../../generate lsp_cbd dlsp{1..10}.txt >2.c
  ../../generate lsp_cbjmv lspjmv{1..3}.txt >3.c
  ../../generate ge_cb gecb.txt >4.c
  ../../generate newamp1vq_cb train_120_{1,2}.txt >5.c
  ../../generate newamp1_energy_cb newamp1_energy_q.txt >6.c
  ../../generate newamp2vq_cb codes_450.txt >7.c
  ../../generate newamp2_energy_cb newamp2_energy_q.txt >8.c
}

# The library's modems are omitted.
build() {
  compile_library codec2 -std=gnu11 -Isrc{,/src} src/src/codebook/?.c \
    src/src/{codec2,codec2_fft,interp,kiss_fft,kiss_fftr,lpc,lsp,mbest,newamp1}.c \
    src/src/{newamp2,nlp,pack,phase,postfilter,quantise,sine}.c -lm
  compile -Isrc{,/src} here/codec2.c
}

train() { ./program src/raw/{hts,kristoff}.raw; }
run() { ./program src/raw/{cq_ref,g3plx,ve9qrp_10s,vk5qi}.raw; }
