#!/bin/bash
# GCC loads plugins with RTLD_GLOBAL, so the plugin and the loader must export
# only the two required symbols.

for file in "$STATICPROF_PLUGIN" "$BUILD/plugin/loader/staticprof.so"; do
  nm -D --defined-only "$file" | cut -d' ' -f3 >exported
  assert_match exported '^plugin_init$' '^plugin_is_GPL_compatible$'
  assert_match_count 2 exported .
done
