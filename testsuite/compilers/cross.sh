#!/bin/bash
# A cross compiler's programs are correct with predictions and with a profile
# from the host.  Instrumenting them is an error.

for name in interpreter loops; do
  cp "$TESTSUITE/safety/$name.c" .
done
unset cross_build
for build in $OTHER_BUILDS; do
  (use_build "$build" && compile_baseline -dumpmachine) >machine
  ! grep -q ^aarch64 machine || cross_build=$build
done
[ -n "${cross_build-}" ] || skip_test 'OTHER_BUILDS has none for aarch64'
command -v qemu-aarch64 >/dev/null || skip_test 'qemu-user is missing'
record_profile interpreter.prof interpreter.c
record_profile loops.prof loops.c

use_build "$cross_build"
assert_fails_with 'only 64-bit x86 Linux.*without .instrument' compile_with_plugin +instrument -c loops.c
for name in interpreter loops; do
  compile_baseline -static $name.c -o expected
  qemu-aarch64 expected >expected.out
  for option in +model={gnn,random:1,random:2} +profile=$name.prof; do
    compile_with_plugin "$option" +growth=300 -fopt-info-all=info -static $name.c -o actual
    qemu-aarch64 actual | assert_files_equal expected.out -
  done
done
assert_match info {predicted,measured}' weights for' 'superblock formed' 'new layout for'
