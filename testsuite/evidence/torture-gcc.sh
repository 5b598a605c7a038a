# shellcheck shell=bash
# The driver builds and runs GCC's own tests according to their DejaGnu
# directives, and skips the slowest.  A small tree replaces GCC's source.

export GCC_SOURCE=$PWD/source
tests=$GCC_SOURCE/gcc/testsuite
mkdir -p "$tests"/{gcc.c-torture/{compile,execute},{gcc,g++}.dg/torture}

echo 'int undefined (void); int call (void) { return undefined (); }' \
  >"$tests/gcc.c-torture/compile/no-main.c"
echo 'int main (void) { return 0; }' >"$tests/gcc.c-torture/execute/pass.c"
echo 'int main (void) { return 1; }' >"$tests/gcc.c-torture/execute/fail.c"
echo '#error too slow' >"$tests/gcc.c-torture/execute/memcpy-a1.c"
cat >"$tests/gcc.dg/torture/options.c" <<'END'
/* { dg-do run { target lp64 } } */
/* { dg-additional-options "-DSTATUS=0" } */
/* { dg-additional-options "-mother-target" { target arm*-*-* } } */
int main (void) { return STATUS; }
END
cat >"$tests/g++.dg/torture/sources.C" <<'END'
// { dg-do run }
// { dg-additional-sources "second.cc" }
int get_status ();
int main () { return get_status (); }
END
echo 'int get_status () { return 0; }' >"$tests/g++.dg/torture/second.cc"

run_torture compile execute dg cxx >summary
assert_match summary '^\| compile \| 1 \| 1 \| 0 \| 0 \| 0 \|' \
  '^\| execute \| 3 \| 1 \| 1 \| 1 \| 0 \| 1 \|'
assert_match results/results '^execute memcpy-a1.c skipped: .'
assert_match_count 2 summary '^\| (dg|cxx) \| 1 \| 1 \| 1 \| 0 \| 0 \|'
