#!/bin/bash
# A precompiled header changes nothing, whether or not the plugin was loaded
# when it was generated.
# Variants: c | c++

cp "$TESTSUITE/lib/branchy.h" header.h
echo '#include "header.h"' >unit.c
record_profile run.prof unit.c

for option in +model=gnn +profile=run.prof +instrument; do
  rm -f header.h.gch
  compile_with_plugin "$option" -c unit.c -o expected.o
  for compile_header in compile_baseline compile_with_plugin; do
    "$compile_header" "$option" header.h -o header.h.gch
    compile_with_plugin "$option" -H -Winvalid-pch -Werror -c unit.c -o actual.o 2>headers
    assert_match headers '^! header.h.gch'
    assert_files_equal expected.o actual.o
  done
done
