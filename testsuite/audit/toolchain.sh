#!/bin/bash
# The toolchain's code is excluded.  The user's code is counted and listed, even
# if its files and functions have the same names as the toolchain's.
# Variants: -fident | -fident -static

baseline_supports || skip_test 'these flags do not link'
cat >main.cc <<'END'
#include <cstdlib>
#include <stdexcept>
volatile __int128 dividend = 99;
volatile long bits;
static void finish () { dividend = dividend / (bits + 1); }
int main (int argc, char **)
{
  std::atexit (finish);
  if (argc > 9 && __builtin_cpu_supports ("avx2"))
    throw std::runtime_error ("many");
  return __builtin_popcountl (bits);
}
END
[ "$(uname -m)" = x86_64 ] || sed -i 's/ && __builtin_cpu_supports ("avx2")//' main.cc
cat >libgcc2.c <<'END'
__attribute__ ((noipa)) static int triple (int x) { return 3 * x; }
int __user_helper (int x) { return triple (x) + 1; }
int atoi (const char *text) { return *text - '0'; }
END
compile_baseline -c libgcc2.c

use_compiler "$CXX"
compile_with_plugin -c main.cc
compile_baseline main.o -static-libstdc++ -static-libgcc -o optimized
assert_equal "$(get_audit_counts optimized)" "$(get_audit_counts main.o)"
compile_baseline main.o libgcc2.o -static-libstdc++ -static-libgcc -o mixed
get_audit_counts mixed | assert_match - ' without_plugin:3$'
staticprof audit mixed >report
assert_match_count 4 report '^  mixed: '
assert_match report '^  mixed: '{'libgcc2\.c',triple,__user_helper,atoi}'$'

# Units with and without a build note may have the same file name.
mkdir other
echo 'int without_note () { return 1; }' >other/main.cc
compile_baseline -c other/main.cc -o other.o
compile_baseline main.o other.o -o same-file-names
staticprof audit same-file-names | assert_match - '^  same-file-names: without_note\(\)$'
