#!/bin/bash
# -flto-incremental reuses a partition only while the plugin, its arguments and
# the files that they name are unchanged.

mkdir cache
baseline_supports -flto -flto-incremental=cache || skip_test '-flto-incremental is unsupported'
cp "$TESTSUITE/lib/branchy.h" x.c
cp "$STATICPROF_PLUGIN" .
STATICPROF_PLUGIN=$PWD/staticprof.so
cat "$fixtures/sure.json" >model.json
compile_with_plugin -flto -c x.c

# Link with the command in the other arguments, and check whether the cache was
# `reused' or `extended', as $1 says.
assert_cache() {
  local before state=extended
  before=$(ls cache)
  "${@:2}" -flto -flto-incremental=cache x.o -o program
  [ "$(ls cache)" != "$before" ] || state=reused
  assert_equal "$state" "$1"
}

assert_cache extended compile_baseline
assert_cache extended compile_with_plugin
assert_cache reused compile_with_plugin
assert_cache extended compile_with_plugin +skip=layout
assert_cache extended compile_with_plugin +model=model.json
assert_cache reused compile_with_plugin +model=model.json
cat "$fixtures/v1.json" >model.json
assert_cache extended compile_with_plugin +model=model.json
echo >>staticprof.so
assert_cache extended compile_with_plugin -g +model=model.json
strings program | assert_no_match - 'fplugin|model\.json'
echo >>staticprof.so
assert_cache extended compile_with_plugin -g +model=model.json
