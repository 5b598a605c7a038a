#!/bin/bash
# Two checkouts with different build directories produce identical objects and
# profiles, so a compiler cache can share the objects and a tarball can contain
# the profile.

latin=$'caf\xe9'
mkdir -p one/src 'two b/src' 'two b/out/x86'
for checkout in one 'two b'; do
  echo '#include "branchy.h"' >"$checkout/src/$latin.c"
  cp "$TESTSUITE/lib/branchy.h" "$checkout/src"
done
(cd one && record_profile ../one.prof "src/$latin.c")
(cd 'two b/out/x86' && record_profile ../../../two.prof "$PWD/../../src/$latin.c")
assert_files_equal one.prof two.prof
assert_files_equal one/instrumented 'two b/out/x86/instrumented'
strings one/instrumented | assert_no_match - "$PWD"

cd 'two b/out/x86' || exit
cp ../../../one.prof shipped.prof
compile_with_plugin +profile=shipped.prof +strict +digest=12ab -c \
  "../../src/$latin.c" -o two.o
cd ../../../one || exit
compile_with_plugin +profile=../one.prof +strict -c "src/$latin.c" -o one.o
assert_files_equal one.o '../two b/out/x86/two.o'
