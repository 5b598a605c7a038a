#!/bin/bash
# The objects that embed the plugin directory are rebuilt after configure runs
# again.

MAKEFLAGS='' "$MAKE" -C "$BUILD" --dry-run --old-file=Makefile \
  --what-if=config.status V=1 plugindir=/new/directory \
  plugin/loader/staticprof.so tool/staticprof >commands
assert_match commands '/new/directory.*plugin/loader/loader\.c' \
  '/new/directory.*tool/compiler\.c'
