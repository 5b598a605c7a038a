# shellcheck shell=bash
about C interpreter LicenseRef-public-domain

prepare() {
  make Configure name=linux
  make -C src/common CFLAGS='-O0 -w'
  make -C src/rtt CFLAGS='-O0 -w'
}

build() {
  make -C src/icont CC="$CC"
  make -C src/runtime CC="$CC" iconx
}

train() {
  export PATH=$PWD/bin:$PATH IPATH=$PWD/ipl/procs
  (cd ipl/procs && icont -s -c [a-s]*.icn)
  cd tests/bench || return
  icont -s -c {post,options,shuffle}.icn
  for program in concord deal ipxref queens rsg; do icont -s $program.icn; done
  head -n 3000 "$INPUTS/text.txt" | iconx concord
  iconx deal -h 300
  iconx ipxref <ipxref.icn
  iconx queens -n8
  iconx rsg <rsg.dat
}
