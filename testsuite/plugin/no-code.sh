#!/bin/bash
# Compiles that generate no code work as they do without the plugin.
# Variants: +model=trees | +instrument | +emit=out

: >empty.c
compile_with_plugin -c empty.c
echo 'int f (int x) { return x; }' >good.c
compile_baseline -E good.c >expected
compile_with_plugin -E good.c >actual
assert_files_equal expected actual
compile_with_plugin -fsyntax-only good.c
cp good.c good.h
compile_with_plugin -x c-header good.h
echo 'int f (int x) { return y; }' >bad.c
assert_fails_with "'y' undeclared" compile_with_plugin -c bad.c
