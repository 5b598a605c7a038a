# shellcheck shell=bash
about C editor Vim
needs libncurses-dev

prepare() {
  cd src || return
  ./configure --with-features=normal --without-x CFLAGS=-O0 \
    --disable-{gui,nls,channel,netbeans,gpm,acl,selinux,canberra,libsodium}
}

build() {
  make -C src CC="$CC" vim
}

train() {
  export VIMRUNTIME=$PWD/runtime HOME=$PWD TERM=xterm LINES=50 COLUMNS=120 LC_ALL=C.UTF-8
  cp "$INPUTS"/{code.c,text.txt,records.csv,page.html} .
  src/vim -N -u NONE -i history --not-a-term -S "$WORKLOADS/vim.vim"
  test -s finished
}
