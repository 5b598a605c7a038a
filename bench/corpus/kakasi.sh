# shellcheck shell=bash
about C text GPL-2.0-or-later
needs manpages-ja

prepare() {
  ./configure --disable-shared --disable-dependency-tracking
}

build() {
  make -C src CC="$CC" kakasi mkkanwa
}

train() {
  src/mkkanwa kanwadict kakasidict
  export KANWADICTPATH=kanwadict ITAIJIDICTPATH=itaijidict
  zcat /usr/share/man/ja/man1/[a-c]*.gz | iconv -c -f utf-8 -t euc-jp >manual || true
  src/kakasi -i euc -Ja -Ha -Ka -s <manual
  src/kakasi -i euc -w <manual
}
