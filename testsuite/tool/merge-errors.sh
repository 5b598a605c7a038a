#!/bin/bash
# merge rejects invalid arguments, and then leaves its output unchanged.
. "$TESTSUITE/lib/handmade.sh"

{ print_profile_header 1 && print_diamond_record f counted $((1 << 62)) 0; } >huge
echo original >out
assert_fails_with "'0' is not an integer" staticprof merge -o out -w 0,huge
assert_fails_with 'is not WEIGHT,PROFILE' staticprof merge -o out -w huge
assert_fails_with 'cannot read absent' staticprof merge -o out huge absent
assert_fails_with 'no profile is given' staticprof merge -o out
assert_equal "$(cat out)" original
assert_fails_with '-o FILE is missing' staticprof merge huge
assert_fails_with 'cannot write absent/out' staticprof merge -o absent/out huge
