#!/bin/bash
# With the hooks' flags, ccache detects a change of profile, model or plugin.

# shellcheck source=testsuite/lib/hooks.sh
. "$TESTSUITE/lib/hooks.sh"
require_commands ccache
export CCACHE_DIR=$PWD/cache CCACHE_STATSLOG=$PWD/cache.log

# Compile with the hook's flags for the other arguments, and check that ccache
# logs the result $1.
assert_cache_result() {
  rm -f cache.log
  # shellcheck disable=SC2046 # The flags need word splitting.
  ccache gcc -O2 $("$hooks/hook-flags" "${@:2}") -c project/digits.c
  assert_match cache.log "^$1\$"
}

assert_cache_result cache_miss
assert_cache_result direct_cache_hit
assert_optimized digits.o
echo >>"$installed_plugin"
assert_cache_result cache_miss

record_project_profile demo.prof
assert_cache_result cache_miss profile=project/demo.prof
assert_cache_result direct_cache_hit profile=project/demo.prof
record_project_profile demo.prof
assert_cache_result cache_miss profile=project/demo.prof

cp "$fixtures/sure.json" model.json
chmod u+w model.json
assert_cache_result cache_miss model=model.json
echo >>model.json
assert_cache_result cache_miss model=model.json

# The package may use a different GCC from the one that the hook tested.
printf '#!/bin/sh\necho "%s"\n' "$PWD/other.so" >bin/gcc-99
chmod +x bin/gcc-99
echo 1 >other.so
assert_cache_result cache_miss
echo 2 >other.so
assert_cache_result cache_miss

simulate_gcc_update
assert_cache_result cache_miss
assert_not_optimized digits.o
