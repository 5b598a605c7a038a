#!/bin/bash
# Debug information changes neither the code nor whether a profile matches.
# Variants: c | c++

for name in interpreter loops; do
  cp "$TESTSUITE/safety/$name.c" .
  record_profile "$name.prof" "$name.c"
  for option in +model={trees,random:1} +profile="$name.prof" +instrument; do
    compile_with_plugin "$option" +strict +growth=300 -g -fcompare-debug -c "$name.c"
  done
done
