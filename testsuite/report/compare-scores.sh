#!/bin/bash
# compare's scores, against derived values.  f runs 80:20 and g 10:90; they are
# predicted at 60% and 75%, and GCC guesses 30%.
#
#            misses of 200     overlap of 600: 100 for an entry, and twice
#                              the lesser flow of each edge
#   other    20 + 90 = 110     (100 + 2 * 80) + (100 + 2 * 35) = 430
#   GCC      80 + 10 = 90      (100 + 2 * 50) + (100 + 2 * 80) = 460
#   best     20 + 10 = 30
#
#            calibration, of 200           hot set: the branch and one arm
#   other    |60 - 80| + |75 - 10| = 85    (180/180 + 110/190) / 2
#   GCC      |140 - 110|, in one bin       (120/180 + 190/190) / 2
. "$TESTSUITE/lib/handmade.sh"

{ print_profile_header 1 && print_diamond_record f counted 80 20 && print_diamond_record g counted 10 90; } >measured
{
  print_profile_header 0 && print_diamond_record f predicted 600000 400000
  print_diamond_record g predicted 750000 250000
} >other

staticprof compare measured other >text
assert_match text '^miss rate +0.550 +0.450 +0.150$' '^overlap +0.717 +0.767 +1.000$' \
  '^calibration +0.425 +0.150 +0.000$' '^hot set +0.789 +0.833 +1.000$' \
  '^100.0%  0.550 0.450 0.150  0.425 0.150  0.717 0.767  0.789 0.833  u.c$' \
  '^ 50.0%  0.200 0.800 0.200  0.200 0.500  0.867 0.667  1.000 0.667  f$' \
  '^ +100 +10.0% +75.0% +30.0% +u.c:2 in g$' 'source was not found'
assert_no_match text ' in f$'
staticprof compare -n 1 measured other | assert_match - '^Functions \(1 of 2\)'
staticprof compare -f 'g*' measured other | assert_match - '^miss rate +0.900 +0.100 '

get_json() {
  staticprof compare --json "$@" | tr -d ' \n'
}
get_json measured other | assert_match - \
  '^\{"miss_rate":\{"other":0.55,"gcc":0.45,"best":0.15\},' \
  '"overlap":\{"other":0.71666+7,"gcc":0.76666+7,"best":1.0\}' \
  '"matched_share":1.0,"branches":2,' '"branch_executions":200.0,' \
  '"gcc":\[\{"expected":0.7,"taken":0.55,"executions":200.0\}\]' \
  '"by_file":\[\{"file":"u.c","miss_rate":\{"other":0.55,' \
  '"by_function":\[\{"name":"f",.*\{"name":"g",' \
  '"wrong_branches":\[\{"name":"g",[^}]*"avoidable_misses":80.0,[^}]*\}\]\}$'
get_json measured measured | assert_match - '^\{"miss_rate":\{"other":0.15,' \
  '"calibration":\{"other":0.0,"gcc":0.15,' '"wrong_branches":\[\]'

# A 50% prediction misses half, as does a missing function.  Tied blocks count
# fractionally in the hot set: (100 + 50) / 180 for f, and 0 for g.
{ print_profile_header 0 && print_diamond_record f predicted 500000 500000; } >even
get_json measured even | assert_match - '^\{"miss_rate":\{"other":0.5,' \
  '"hot_set":\{"other":0.41666+7,' '"functions":2,"matched_functions":1,'

assert_fails_with 'other has no counts' staticprof compare other measured
{ print_profile_header 0 && print_diamond_record h predicted 1 1; } >unrelated
assert_fails_with 'unrelated has none of the functions' staticprof compare measured unrelated
assert_fails_with 'expected two profiles' staticprof compare measured
assert_fails_with "no function .* matches 'h'" staticprof compare -f h measured other
assert_fails_with "'absent' is not a directory" staticprof compare -s absent measured other
assert_fails_with 'cannot write absent/x' staticprof compare --html absent/x measured other
assert_fails_with 'only one report' staticprof compare --json --dot - measured other
cp measured original
assert_fails_with 'would overwrite' staticprof compare --html ./measured measured other
assert_files_equal original measured
