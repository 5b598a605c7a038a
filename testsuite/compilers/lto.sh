#!/bin/bash
# Thin and fat LTO objects link correctly with the plugin, without it and without
# LTO.  The late passes run wherever the plugin sees the final code.
# Variants: -flto | -flto -ffat-lto-objects

cp "$TESTSUITE/safety/interpreter.c" main.c
echo 'int unused (int x) { return x > 3 ? unused (x - 1) * x : 1; }' >other.c
compile_baseline -fno-lto main.c -o expected
./expected >expected.out

# Link with the command in the arguments, and check the output of the program.
link_and_run() {
  "$@" main.o other.o -o program
  ./program | assert_files_equal expected.out -
}

compile_with_plugin +instrument -c main.c other.c
link_and_run compile_with_plugin +instrument
staticprof record -o run.prof -- ./program >program.out
assert_equal "$(get_entry_counts run.prof main)" 1

late_remark='staticprof: (no )?new layout'
for option in +model=random:1 +profile=run.prof; do
  rm -f ./*.info
  compile_with_plugin "$option" -fopt-info-all=compile.info -c main.c other.c
  link_and_run compile_with_plugin "$option" -fopt-info-all=with.info
  assert_match with.info "$late_remark"
  link_and_run compile_baseline -flto-partition=max -fopt-info-all=without.info
  assert_no_match without.info staticprof
  if readelf -s main.o | grep __gnu_lto_slim; then
    assert_no_match compile.info "$late_remark"
  else
    assert_match compile.info "$late_remark"
    link_and_run compile_baseline -fno-lto
  fi
done
