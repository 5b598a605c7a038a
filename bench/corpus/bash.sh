# shellcheck shell=bash
about C interpreter GPL-3.0-or-later
needs bison

prepare() {
  ./configure --disable-{nls,readline,history,bang-history,progcomp,net-redirections} \
    --without-bash-malloc CFLAGS=-O0
  make mksignames mksyntax
  make -C builtins mkbuiltins psize.aux
}

build() {
  make CC="$CC" CC_FOR_BUILD=gcc bash
}

train() {
  ./bash -n configure
  ./bash "$WORKLOADS/bash.sh" "$INPUTS"
  for helper in recho zecho; do gcc -DHAVE_CONFIG_H -I. -Iinclude -o tests/$helper support/$helper.c; done
  cd tests || return
  export THIS_SH=$PWD/../bash PATH=$PWD:$PATH TMPDIR=$PWD
  # These scripts deliberately cause errors.
  for test in arith arith-for array assoc braces case casemod cond cprint func getopts heredoc \
    mapfile more-exp nameref new-exp posixpat printf quote; do
    ../bash "./$test.tests" 2>&1 || :
  done
}
