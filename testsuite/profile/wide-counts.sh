#!/bin/bash
# Sums that exceed 64 bits stay exact through further merges and in any order,
# and a compilation derives the same probabilities from them.
. "$TESTSUITE/lib/handmade.sh"

{ print_profile_header 1 && print_diamond_record f counted $(((1 << 62) + 1)) 3; } >a
{ print_profile_header 1 && print_diamond_record f counted 7 0; } >b
staticprof merge -o ab -w 1000000000000,a b
assert_match ab \
  '"weights":\["4611686018427387908000000000007","4611686018427387905000000000007",3000000000000,'
staticprof merge -o ba b -w 1000000000000,a
assert_files_equal ab ba
staticprof merge -o again ab b
assert_match again ',"4611686018427387905000000000014",'
staticprof merge -o copy a
assert_files_equal a copy

echo '#include "branchy.h"' >unit.c
record_profile run.prof unit.c
staticprof merge -o weighted.prof -w 9000000000000000000,run.prof
assert_match weighted.prof '"9009000000000000000000"'
cp weighted.prof recorded.prof
staticprof record -o recorded.prof ./instrumented >instrumented.out
assert_match recorded.prof '"9009000000000000001001"'
compile_with_plugin +profile=weighted.prof +strict +emit=out -c unit.c
assert_in_range "$(get_edge_weights out/*.prof classify t | cut -d' ' -f1)" \
  874900 875100

for _ in 1 2 3 4; do
  staticprof merge -o weighted.prof -w 1000000000000000000,weighted.prof
done
cp weighted.prof before
assert_fails_with '100 digits.*smaller weights' \
  staticprof merge -o weighted.prof -w 9000000000000000000,weighted.prof
assert_files_equal before weighted.prof
