# shellcheck shell=bash
about C++ game GPL-2.0-or-later

prepare() {
  printf '#define %s 1\n' HAVE_UNISTD_H >config.h
}

build() {
  "$CXX" -o gtp-rhino -std=gnu++11 -I. \
    -D{PATTERN_PATH,BOOK_PATH,PREFIX,SYSCONFDIR,DATADIR,LIBDIR,LOCALEDIR}='"./"' \
    {gtp-rhino,alphabeta,binfile,board,boardio,book,game,gameinfo,gtp,gtstream,hash,iter}.cc \
    {opening,order,pattern,parity,proginfo,rand,randboard}.cc -pthread
}

train() {
  repeat 30 printf 'genmove %s\n' black white | ./gtp-rhino -m 6 -e 14 -w 16 -b 0
}
