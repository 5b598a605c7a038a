#!/bin/bash
# Short operations report no progress by default, and progress messages do not
# change the standard output.
. "$TESTSUITE/lib/handmade.sh"

{ print_profile_header 1 && print_diamond_record f counted 1 2; } >run
assert_exit_status 0 staticprof compare --html page run run >quiet
assert_file_empty stderr

export STATICPROF_PROGRESS=always
assert_exit_status 0 staticprof compare --html page run run >verbose
assert_files_equal quiet verbose
assert_match stderr '^staticprof compare: reading run \(0 s\)$' ': scoring functions ' \
  ': writing page '
assert_exit_status 0 staticprof merge -o sum run run
assert_match stderr '^staticprof merge: writing sum '
assert_exit_status 0 staticprof bench -r 1 true true >timings
assert_match stderr '^staticprof bench: timing '

# On a terminal, the line is erased before a message.
command -v script >/dev/null || skip_test 'script is missing'
TERM=xterm assert_exit_status 1 script -qec "'$STATICPROF' show absent" /dev/null >screen
assert_match screen $'reading absent \\(0 s\\)\r\e\\[Kstaticprof show: cannot read absent'
