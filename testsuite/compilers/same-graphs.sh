#!/bin/bash
# Every GCC exports the same graph for a function, and predicts the same profile.

[ -n "$OTHER_BUILDS" ] || skip_test 'OTHER_BUILDS is empty'
cp "$fixtures/v1.c" x.c

compile_with_plugin +graphs=expected +emit=expected -S x.c
assert_match expected/*.prof '"name":"visit"'
for build in $OTHER_BUILDS; do
  use_build "$build"
  # Some targets have an unsigned `char', and calls of another size.
  [ "$(compile_baseline -dumpmachine | cut -d- -f1)" = "$(uname -m)" ] || continue
  echo "$build" >>compared
  rm -rf actual
  compile_with_plugin +graphs=actual +emit=actual -S x.c
  for file in expected/*.{graphs,prof}; do
    grep -h '"name":"visit"' "$file" >expected_line
    grep -h '"name":"visit"' "actual/${file#*/}" | assert_files_equal expected_line -
  done
done
[ -s compared ] || skip_test 'OTHER_BUILDS has no native build'
