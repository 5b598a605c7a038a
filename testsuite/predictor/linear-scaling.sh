#!/bin/bash
# The plugin's compile time and memory are linear in the size of the input.

[ -x /usr/bin/python3 ] || skip_test 'Python is missing'
[ -x /usr/bin/time ] || skip_test 'GNU time is missing'
scale=$TESTSUITE/../evidence/scale
STATICPROF_CACHE=$PWD SIZE=300 MODES=predicted "$scale/run" ifs functions >table
assert_match_count 2 table '^[a-z]+ +predicted '
