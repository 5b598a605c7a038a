# shellcheck shell=bash
about C compiler GPL-2.0-or-later

build() {
  "$CC" -c -DANSILIBS {parseabc,music_utils,midifile,parser2}.c
  "$CC" -o abc2midi -DANSILIBS {store,genmidi,queues,stresspat}.c ./*.o -lm
  "$CC" -o abc2abc -DANSILIBS toabc.c parseabc.o music_utils.o -lm
  "$CC" -o midi2abc -DANSILIBS midi2abc.c midifile.o -lm
}

train() {
  for tune in samples/*.abc; do
    ./abc2midi "$tune" || true
    ./abc2abc "$tune" -t 3
  done
  for tune in samples/*.mid; do ./midi2abc -f "$tune"; done
}
