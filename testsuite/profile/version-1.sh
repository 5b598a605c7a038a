#!/bin/bash
# Profiles, graphs and models of format version 1 are still read, with the same
# meaning.

staticprof show "$fixtures/v1.prof" >shown
assert_match shown '^1 run; 2 of 2 functions ran' '^ +80 .*v1.c:[0-9]+ in visit'
staticprof features -m "$fixtures/v1.json" "$fixtures"/v1.{graphs,prof} >rows
assert_match rows $'^branch\t[0-9a-f]+\t[0-9]+\t1\t80\t0\t0\\.(1999|2000)'

# The hashes depend on the compiler's CFG.
if [ "$("$CC" -dumpversion | cut -d. -f1)" = 12 ]; then
  cp "$fixtures/v1.c" .
  compile_with_plugin +profile="$fixtures/v1.prof" +strict \
    -fopt-info-all=info -c v1.c
  assert_match_count 2 info 'measured weights'
fi
