#!/bin/bash
# With `optional', a plugin that was built for another GCC silently leaves the
# output unchanged.

cp "$TESTSUITE/lib/branchy.h" x.c
compile_baseline -S x.c -o baseline.s
compile_with_plugin +optional +model=random:1 -S x.c -o matching.s
assert_files_differ baseline.s matching.s

sed 's/configure /Configure /' "$STATICPROF_PLUGIN" >staticprof.so
STATICPROF_PLUGIN=$PWD/staticprof.so
assert_fails_with 'has another configuration' compile_with_plugin -S x.c
compile_with_plugin +optional +model=random:1 -S x.c -o mismatched.s 2>messages
assert_files_equal baseline.s mismatched.s
assert_file_empty messages
