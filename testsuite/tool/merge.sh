#!/bin/bash
# merge adds weighted counts and runs, and its output is independent of the order.
. "$TESTSUITE/lib/handmade.sh"

{ print_profile_header 1 && print_diamond_record f counted 1 2 && print_diamond_record g counted 5 0; } >a
{ print_profile_header 2 && print_diamond_record h counted 7 7 && print_diamond_record f counted 10 20; } >b
{ print_profile_header 0 && print_diamond_record f predicted 500000 500000; } >c

staticprof merge -o abc a b c
{
  print_profile_header 3 && print_diamond_record f counted 11 22
  print_diamond_record g counted 5 0 && print_diamond_record h counted 7 7
} >expected
assert_files_equal expected abc

staticprof merge -o cba c b a
assert_files_equal abc cba
staticprof merge -o stepwise b c
staticprof merge -o stepwise a stepwise
assert_files_equal abc stepwise
mkdir directory
cp a b c directory
staticprof merge -o from-directory directory
assert_files_equal abc from-directory

staticprof merge -o weighted -w 3,a b
assert_equal "$(get_edge_weights weighted f tf) $(get_edge_weights weighted g tf)" '13 26 15 0'
assert_match weighted '"runs":5,'
