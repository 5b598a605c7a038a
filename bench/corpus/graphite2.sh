# shellcheck shell=bash
about C++ typesetting 'LGPL-2.1-or-later OR MPL-1.1 OR GPL-2.0-or-later'

build() {
  local flags=(-DNDEBUG -DGRAPHITE2_{STATIC,NTRACING} -Iinclude -Isrc)
  # Decompressor.cpp decodes LZ4, which is a benchmark program.
  plain "${flags[@]}" src/Decompressor.cpp "$WORKLOADS/graphite2.cc"
  mapfile -t sources < <(except '(Decompressor|call_machine|json).cpp' src/*.cpp)
  "$CXX" -o shape -fno-exceptions -fno-rtti "${flags[@]}" "${sources[@]}" ./*.o
}

train() {
  ./shape tests/fonts/Padauk.ttf ltr <tests/texts/my_HeadwordSyllables.txt
  ./shape tests/fonts/charis_r_gr.ttf ltr <tests/texts/udhr_yor.txt
  ./shape tests/fonts/MagyarLinLibertineG.ttf ltr <"$INPUTS/text.txt"
  ./shape tests/fonts/Annapurnarc2.ttf ltr <tests/texts/udhr_nep.txt
  ./shape tests/fonts/Scheherazadegr.ttf rtl <tests/texts/udhr_arb.txt
  ./shape tests/fonts/AwamiNastaliq-Regular.ttf rtl <tests/texts/awami_tests.txt
}
