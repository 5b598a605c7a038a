#!/bin/bash
# Concatenated files are read as the sum of their parts, with or without
# byte-order marks, CRLF and final newlines.

echo 'int main (int argc, char **argv) { return argc > 5 && *argv; }' >x.c
record_profile x.prof x.c
compile_with_plugin +graphs=graphs +emit=emitted -c x.c
staticprof merge -o expected.prof x.prof x.prof
cat graphs/* >x.graphs
mkdir twice && cp x.graphs twice/a && cp x.graphs twice/b
staticprof features twice x.prof >expected.features
notes=$(echo emitted/.*.notes)
cp "$notes" x.notes
staticprof show --lcov expected.info emitted >/dev/null

add_bom() { printf '\357\273\277' && cat; }
use_crlf() { sed 's/$/\r/; G'; }
drop_newline() { head -c -1; }
apply_all() { sed 's/$/\r/' | drop_newline | add_bom; }

for edit in add_bom use_crlf drop_newline apply_all; do
  for file in x.prof x.graphs x.notes "$fixtures/v1.tuning"; do
    "$edit" <"$file" >part
    cat part part >"joined.${file##*.}"
  done
  staticprof merge --strict -o "$edit.prof" joined.prof
  assert_files_equal expected.prof "$edit.prof"
  compile_with_plugin +strict +profile=joined.prof +tuning=joined.tuning -c x.c
  staticprof features joined.graphs x.prof >actual.features
  assert_files_equal expected.features actual.features
  cp joined.notes "$notes"
  assert_exit_status 0 staticprof show --lcov actual.info emitted >/dev/null
  assert_file_empty stderr
  assert_files_equal expected.info actual.info
done
