#!/bin/bash
# compare finds sources from any directory, distinguishes files with the same
# name, demangles symbols, and sanitizes control characters in quoted source.

mkdir -p 'my tree'/{a,b,build}
for part in a b; do
  printf '%s\r\n' 'void consume (int);' "namespace $part { int f (int x) {" \
    "if (__builtin_expect (x > 0, 1)) // in $part "$'\e[2J \xff \xc3\xa9' \
    'consume (x); return 0; } }' >"my tree/$part/part.cc"
  (cd "my tree/$part" &&
    compile_with_plugin -x c++ +instrument +emit=../build/predicted -c part.cc)
done
echo 'namespace a { int f (int); } namespace b { int f (int); }
  void consume (int) {} int main () { return a::f (0) + b::f (0); }' >main.cc
compile_baseline main.cc 'my tree'/[ab]/part.o -o program
staticprof record -o run.prof ./program

mv 'my tree' moved
assert_exit_status 0 staticprof compare run.prof moved/build/predicted >text
assert_file_empty stderr
assert_match text ' moved/a/part.cc:3 in a::f\(int\)$' '  moved/b/part.cc$'
assert_match_count 1 text $'source  if .* // in a \\?\\[2J \\? \xc3\xa9$'
assert_match_count 1 text 'source  if .* // in b '
staticprof show run.prof | assert_match - 'part.cc:3 in b::f\(int\)$'
staticprof compare -f b::f run.prof moved/build/predicted | assert_no_match - 'a::f'

# Changed line endings cause no warning, but an edit does.
sed -i 's/\r//' moved/a/part.cc
sed -i '1i // New' moved/b/part.cc
assert_exit_status 0 staticprof compare run.prof moved/build/predicted >text
assert_match_count 1 stderr 'has changed since'
assert_match stderr 'moved/b/part.cc has changed'

mv moved/a elsewhere
staticprof compare -f a::f run.prof moved/build/predicted | assert_match - 'not found'
staticprof compare -f a::f -s elsewhere run.prof moved/build/predicted |
  assert_match - 'source  if .* // in a '

# The template arguments of a long name are elided, but not its operator.
. "$TESTSUITE/lib/handmade.sh"
symbol=_ZStlsIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_PKS3_
{ print_profile_header 1 && print_diamond_record $symbol counted 1 9; } >long
staticprof compare long long | assert_match - '<\.\.\.>& std::operator<< <\.\.\.>\(std::'
staticprof compare --json long long | assert_match - '"name": "std::basic_ostream<char,'

# A profile cannot make compare quote a file outside the source tree.
printf 'private\nprivate\n' >outside
{ print_profile_header 1 && print_diamond_record f counted 1 9; } |
  sed 's|"files":\["u.c"|"files":["../outside"|' >elsewhere/measured
{ print_profile_header 0 && print_diamond_record f predicted 900000 100000; } >elsewhere/other
(cd elsewhere && staticprof compare measured other) >text
assert_match text 'outside:2 in f'
assert_no_match text private
