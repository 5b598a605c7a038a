#!/bin/bash
# 32-bit programs are correct with predictions, and with a 64-bit profile.

baseline_supports -m32 || skip_test 'this GCC cannot link 32-bit programs'
for name in interpreter loops; do
  cp "$TESTSUITE/safety/$name.c" .
  record_profile run.prof "$name.c"
  compile_baseline -m32 "$name.c" -o expected
  ./expected >expected.out
  for option in +model={gnn,random:1} +profile=run.prof; do
    compile_with_plugin "$option" +growth=300 -m32 "$name.c" -o actual
    assert_files_differ expected actual
    ./actual | assert_files_equal expected.out -
  done
done
