#!/bin/bash
# The fragment for Portage's bashrc, with a mock of Portage's phases.
# shellcheck disable=SC2030,SC2031 # Each mock build is a subshell.

# shellcheck source=testsuite/lib/hooks.sh
. "$TESTSUITE/lib/hooks.sh"

# Build into ./image, with the variable STATICPROF_HOOK set to $1 and the flags
# that match $2 filtered out.
run_mock_emerge() (
  die() { exit 1; }
  export STATICPROF_HOOK=$1 CFLAGS=-O2 D=$PWD/image
  rm -rf image
  for EBUILD_PHASE in setup compile install; do
    post_src_install() { touch "$D/previous-hook"; }
    # shellcheck source=packaging/portage/bashrc.sh
    . "$hooks/portage/bashrc.sh"
  done
  shopt -s extglob
  CFLAGS=${CFLAGS//${2-nothing}*([! ])/}
  make -B -C project install DESTDIR="$D"
  post_src_install
)

run_mock_emerge ''
assert_optimized image
assert_match_count 1 project/demo.pc gcc.specs
assert_match image/usr/lib/pkgconfig/demo.pc ' -O2 -DLAST$'
test -e image/previous-hook

run_mock_emerge no
assert_not_optimized image

record_project_profile demo.prof
run_mock_emerge profile=project/demo.prof '@(-specs=|-B)'
assert_measured image
assert_match image/usr/lib/pkgconfig/demo.pc ' -O2 +-DLAST$'

# Build into ./image with training, with the commands $1 as src_test.  As in
# Portage, `die' reports to the main process, and some variables are read-only.
run_mock_training() (
  export STATICPROF_HOOK=train CFLAGS=-O2 FEATURES=${FEATURES-test} CHOST=host EAPI=8
  readonly PORTAGE_BUILDDIR=$PWD/portage D=$PWD/image
  readonly T=$PORTAGE_BUILDDIR/temp WORKDIR=$PORTAGE_BUILDDIR/work
  S=$WORKDIR/demo EBUILD_MASTER_PID=$BASHPID PORTAGE_EBUILD_EXIT_FILE=$PWD/died
  rm -rf image portage
  mkdir -p "$T" "$S"
  cp project/{*.c,Makefile} "$S"
  # shellcheck disable=SC2317 # The hook calls these.
  {
    die() {
      touch "${PORTAGE_EBUILD_EXIT_FILE:-/dev/null}"
      kill "$EBUILD_MASTER_PID"
      exit 1
    }
    addpredict() { :; }
    __ebuild_phase() { ! declare -F "$1" >/dev/null || "$1"; }
    __ebuild_phase_funcs() { eval "default() { default_$2; }"; }
    default_src_compile() { make; }
    src_compile() { default; }
    src_install() { make install DESTDIR="$D"; }
  }
  eval "src_test() { $1; }"
  cd "$S" || exit
  for EBUILD_PHASE in setup configure compile install; do
    __ebuild_phase_funcs 8 "src_$EBUILD_PHASE"
    # shellcheck source=packaging/portage/bashrc.sh
    . "$hooks/portage/bashrc.sh"
    for prefix in pre_ '' post_; do __ebuild_phase "${prefix}src_$EBUILD_PHASE"; done
  done
)

run_mock_training 'make check || die'
assert_measured image
staticprof show portage/build-info/staticprof.prof | assert_match - sum_of_digits
run_mock_training '(die)' 2>messages
assert_match messages 'predicted profile: the first pass failed'
assert_optimized image
test ! -e died
FEATURES=sandbox run_mock_training 'make check' 2>messages
assert_match messages 'predicted profile: FEATURES lacks test'

# Compilers without the plugin accept the flags, even with a plugin argument.
read -ra flags < <(CFLAGS='' STATICPROF_HOOK=growth=10 EBUILD_PHASE=setup \
  bash -c '. "$0" && echo "$CFLAGS"' "$hooks/portage/bashrc.sh")
for compiler in clang gcc-11 gcc-12; do
  command -v "$compiler" >/dev/null || continue
  "$compiler" -Werror "${flags[@]}" project/*.c -o demo
  "$compiler" -Werror "${flags[@]:1}" project/*.c -o demo
  ./demo | assert_match - '^999$'
done
