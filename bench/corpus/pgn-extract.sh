# shellcheck shell=bash
about C game GPL-3.0-or-later

build() {
  "$CC" -o pgn-extract ./*.c -lm
}

train() {
  ./pgn-extract -s -e -D --fencomments test/infiles/{fischer,petrosian,najdorf,test-hash}.pgn
  ./pgn-extract -s -Wlalg --plycount eco.pgn
  ./pgn-extract -s -Wepd test/infiles/test-hash.pgn
}
