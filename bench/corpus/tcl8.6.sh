# shellcheck shell=bash
about C interpreter TCL
needs zlib1g-dev

prepare() {
  cd unix || return
  ./configure --disable-shared --disable-load CFLAGS=-O0
  # LibTomMath is a benchmark program, so its copy stays out of the data.
  # shellcheck disable=SC2016 # The variable is make's to expand.
  echo 'tommath: $(TOMMATH_OBJS)' | make -f Makefile -f - CFLAGS_OPTIMIZE= tommath
}

build() {
  make -C unix CC="$CC" LDFLAGS=-L. tclsh
}

train() {
  export TCL_LIBRARY=$PWD/library
  repeat 4 unix/tclsh "$WORKLOADS/tcl8.6.tcl" "$INPUTS"
  # Some cases need the commands of the test shell.
  for test in append apply binary cmdIL cmdMZ coroutine dict error expr-old foreach format \
    if incr info lindex linsert lmap lrange lreplace lsearch lset mathop namespace oo parseOld \
    proc regexpComp scan set-old split string stringComp subst switch tailcall trace \
    upvar utf var while; do
    unix/tclsh "tests/$test.test" || :
  done
}
