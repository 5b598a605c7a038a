#!/bin/bash
# A file with a newer format version is rejected, with its name and version in
# the message.

sed '1s/"version":1/"version":99/' "$fixtures/v1.prof" >new.prof
sed '1s/"version":1/"version":99/' "$fixtures/v1.graphs" >new.graphs
message='new.prof has profile format version 99.*upgrade staticprof'
assert_fails_with "$message" staticprof show new.prof
assert_fails_with "$message" staticprof merge -o sum.prof new.prof
assert_fails_with "$message" staticprof record -o new.prof -- touch ran
test ! -e ran
assert_fails_with "$message" compile_with_plugin +profile=new.prof +strict \
  -c "$fixtures/v1.c"
assert_fails_with 'new.graphs has graphs format version 99' \
  staticprof features new.graphs "$fixtures/v1.prof"
