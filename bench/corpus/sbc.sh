# shellcheck shell=bash
about C audio LGPL-2.1-or-later

build() {
  "$CC" -c -I. sbc/sbc.c sbc/sbc_primitives*.c
  for tool in sbcenc sbcdec; do "$CC" -o $tool -I. -DVERSION='"2"' src/$tool.c ./*.o; done
}

train() {
  # A Sun audio header for 16-bit stereo at 44.1 kHz.
  printf '.snd\0\0\0\30\377\377\377\377\0\0\0\3\0\0\254\104\0\0\0\2' >music.au
  tail -c +45 "$INPUTS/music.wav" | dd conv=swab >>music.au
  ./sbcenc -j -b 53 music.au >joint.sbc
  ./sbcenc -s 4 -S music.au >plain.sbc
  for file in joint.sbc plain.sbc; do ./sbcdec -f decoded.au $file; done
}
