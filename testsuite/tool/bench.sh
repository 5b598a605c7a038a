#!/bin/bash
# bench runs each command in every round, and reports speeds relative to the first.

staticprof bench -r 3 'echo >>a' 'echo >>b' >text
assert_equal "$(wc -l <a)" "$(wc -l <b)"
assert_in_range "$(wc -l <a)" 3 4
assert_match text 'elapsed +speed +spread +command' ' s +1.000 +0.000  echo >>a$'

staticprof bench --together --json -r 2 'echo >>c' 'echo "x" >>d' >json
assert_match json '"clock": "cpu"' '"rounds": 2' '"command": "echo \\"x\\" >>d"'
assert_match_count 2 json '"spread": [0-9]'
assert_match d x

assert_fails_with "'exit 3' failed with exit status 3" staticprof bench true 'exit 3'
assert_fails_with 'exit status 3' staticprof bench --together true 'exit 3'
assert_fails_with 'at least two commands' staticprof bench true
assert_fails_with "'0' is not an integer from 1" staticprof bench -r 0 true true
