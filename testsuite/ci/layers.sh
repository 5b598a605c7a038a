#!/bin/bash
# The layering check accepts a valid tree and reports each kind of violation.

check_layers=$TESTSUITE/../.ci/check-layers
[ -x "$check_layers" ] || skip_test 'a release tarball has no .ci directory'
[ -d "$(gcc -print-file-name=plugin)/include" ] || skip_test 'gcc has no plugin headers'

mkdir -p {support,ir,profile,predictor,instrument/runtime,optimize,plugin,report,tune,tool}
touch support/memory.h profile/record.h plugin/options.h instrument/runtime/own.h
printf '#include "%s"\n' support/memory.h tree.h >plugin/main.cc
printf '#include %s\n' '"own.h"' '<stdint.h>' >instrument/runtime/runtime.c
touch tool/{1..25}.c
"$check_layers" .

# Check that a file $1 that includes $2 is reported with the message $3.
assert_include_rejected() {
  echo "#include $2" >"$1"
  assert_fails_with "^$1: $3" "$check_layers" .
  assert_match_count 1 stderr .
  : >"$1"
}

assert_include_rejected ir/a.c '"profile/record.h"' 'the layer ir includes profile/record.h'
assert_include_rejected ir/a.c '"../profile/record.h"' 'the layer ir includes profile/record.h'
assert_include_rejected tool/1.c '"plugin/options.h"' 'the layer tool includes plugin/'
assert_include_rejected optimize/a.c '"tree.h"' "includes GCC's tree.h"
assert_include_rejected optimize/a.c '<gimple.h>' "includes GCC's gimple.h"
assert_include_rejected instrument/runtime/a.c '"support/memory.h"' 'the runtime includes'

touch tool/26.h
assert_fails_with '^tool: has 26 source files' "$check_layers" .
