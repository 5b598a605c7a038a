#!/bin/bash
# Batching, threads and the skipping of repeated lines do not change the sum.
. "$TESTSUITE/lib/handmade.sh"

# Print 9,000 functions: the even ones with the counts $1 and 1, and the odd
# ones with $2 and 0.
print_functions() {
  { print_diamond_record f counted "$1" 1 && print_diamond_record f counted "$2" 0; } | awk '
    { after_name[NR - 1] = substr ($0, 11) }
    END { for (i = 0; i < 9000; i++) printf "{\"name\":\"%04d%s\n", i, after_name[i % 2] }'
}

# Print the profile $1 without its index fields.
strip_index() {
  sed 's/,"bytes":[0-9]*//; s/,"next":"[0-9a-f]*"//' "$1"
}

{ print_profile_header 1 && print_functions 1 0; } >half-executed
{ print_profile_header 1 && print_functions 5 7; } >all-executed
staticprof merge -o sum half-executed half-executed all-executed half-executed
{ print_profile_header 4 && print_functions 8 7 | sed 's/\[9,8,1,8,1\]/[12,8,4,8,4]/'; } >expected
strip_index sum | assert_files_equal expected -
cat all-executed half-executed half-executed half-executed >joined
staticprof merge -o again joined
assert_files_equal sum again
tac joined >reversed
staticprof merge -o again reversed
assert_files_equal sum again

# Counts exceed 64 bits in each thread.
staticprof merge -o wide -w 9000000000000000000,all-executed
staticprof merge -o wider wide half-executed wide
assert_match_count 4500 wider '"weights":\["108000000000000000002","90000000000000000001",'
assert_match_count 4500 wider '"weights":\["126000000000000000000","126000000000000000000",0,'

# Corrupt lines are reported in order, once for each occurrence.
sed '3s/"to"/"tX"/; 8001s/.$//' half-executed >corrupt
assert_exit_status 0 staticprof merge -o partial half-executed corrupt corrupt
assert_equal "$(cut -d: -f3 stderr | xargs)" '3 8001 3 8001'
assert_match stderr 'corrupt:8001: .* record of 7999$'

# The lines of a skipped file do not count as already read.
mkdir directory
{ print_profile_header 1 && print_diamond_record g counted 1 2; } >directory/1
{ echo '{"format":"other"}' && print_functions 1 0; } >directory/2
cp half-executed directory/3
assert_exit_status 0 staticprof merge -o from-directory directory
assert_match stderr 'skipped directory/2'
staticprof merge -o from-files directory/1 half-executed
assert_files_equal from-files from-directory

# Thousands of functions with the same name are matched by source file, even if
# the files have moved to another directory.
print_in_separate_units() {
  awk -v directory="$1" 'NR > 1 {
    sub (/"name":"[0-9]*","unit":"u/, "\"name\":\"f\",\"unit\":\"" directory NR) } 1' all-executed
}
print_in_separate_units '' >original
print_in_separate_units src/ | sed -n 1,6001p >moved
staticprof compare original moved | assert_match - '^6000 of the 9000 functions'
staticprof compare moved original | assert_match - '^6000 of the 6000 ' '^overlap +1.000 '
