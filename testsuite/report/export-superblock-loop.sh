#!/bin/bash
# A superblock loop is shown without its rare path.  Writing notes does not
# change the code, and the notes record when superblocks are unknown.
# Variants: c | -g -fcompare-debug

cp "$TESTSUITE/loops/superblock-loop.c" loop.c
record_profile run.prof loop.c
compile_with_plugin +profile=run.prof -c loop.c -o without_notes.o
compile_with_plugin +profile=run.prof +emit=predicted -c loop.c -o with_notes.o
objcopy --strip-debug without_notes.o
objcopy --strip-debug with_notes.o
assert_files_equal without_notes.o with_notes.o
assert_match predicted/.*.notes '"superblocks":true' '"kind":"loop","in":"pack"'
staticprof compare -f pack --dot pack.dot run.prof predicted >text
grep darkgreen pack.dot >members
assert_match members 'fill == 500' 'in == 0'
assert_match pack.dot 'flush \(w\)'
assert_no_match members flush

for option in +instrument -flto; do
  compile_with_plugin "$option" +emit=early -c loop.c
  assert_match early/.*.notes '"superblocks":false' '"test":"\(w->fill \+ 1\) == 500"'
done
