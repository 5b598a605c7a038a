#!/bin/bash
# record reports errors, before the run if possible, and writes no profile.

assert_exit_status 127 staticprof record -o run.prof -- ./absent
assert_match stderr 'cannot run ./absent'
touch data
assert_exit_status 126 staticprof record -o run.prof -- ./data
assert_exit_status 1 staticprof record -o run.prof -- true
assert_match stderr 'no instrumented program ran; compile with .*instrument'
test ! -e run.prof

assert_fails_with '-o FILE is missing' staticprof record -- touch ran
assert_fails_with '-o FILE is missing' staticprof record -o '' -- touch ran
assert_fails_with 'the command is missing' staticprof record -o run.prof
assert_fails_with 'cannot write absent/run' staticprof record -o absent/run -- touch ran
mkdir directory
assert_fails_with 'directory is a directory' staticprof record -o directory -- touch ran
echo original >notes
assert_fails_with 'notes is not a staticprof profile' staticprof record -o notes touch ran
assert_equal "$(cat notes)" original
TMPDIR=absent assert_fails_with 'set TMPDIR' staticprof record -o run.prof -- touch ran
test ! -e ran
