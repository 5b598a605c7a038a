#!/bin/bash
# With the flags, ccache has a hit only if the contents of the plugin, the model
# and the profile are unchanged.

command -v ccache >/dev/null || skip_test 'ccache is missing'
export CCACHE_DIR=$PWD/cache CCACHE_STATSLOG=$PWD/cache.log
unset CCACHE_DISABLE
cp "$TESTSUITE/lib/branchy.h" x.c
record_profile first.prof x.c
staticprof merge -o second.prof -w 1000,first.prof

# ccache cannot hash a plugin that is loaded by its short name.
mkdir -p bin compiler/plugin profiles
cp "$STATICPROF" bin
cp "$STATICPROF_PLUGIN" compiler/plugin
read -ra cc <<<"$CC -Bcompiler/"

# Compile with the flags for the other arguments.  Check that the cache result is
# $1, and that the object equals an uncached one.
assert_cache_result() {
  mapfile -t flags < <(STATICPROF_PLUGIN='' bin/staticprof flags --lines \
    --cc "${cc[*]}" "${@:2}")
  assert_in_range ${#flags[@]} 2 3
  rm -f cache.log
  ccache "${cc[@]}" -O2 "${flags[@]}" -c x.c -o cached.o
  "${cc[@]}" -O2 "${flags[@]}" -c x.c -o uncached.o
  assert_files_equal uncached.o cached.o
  assert_match cache.log '^cache_miss$|_cache_hit$'
  assert_equal "$(grep -q '_cache_hit$' cache.log && echo hit || echo miss)" "$1"
}

assert_cache_result miss
assert_cache_result hit
get_audit_counts cached.o | assert_match - '^predicted:[0-9]+$'
echo >>compiler/plugin/staticprof.so
assert_cache_result miss

cp "$fixtures/sure.json" model.json
assert_cache_result miss --model model.json
cp "$fixtures/v1.json" model.json
assert_cache_result miss --model model.json

cp first.prof x.prof
assert_cache_result miss --profile x.prof
touch x.prof
assert_cache_result hit --profile x.prof
cp second.prof x.prof
assert_cache_result miss --profile x.prof

cp first.prof profiles
assert_cache_result miss --profile profiles
assert_cache_result hit --profile profiles
cp second.prof profiles
assert_cache_result miss --profile profiles
