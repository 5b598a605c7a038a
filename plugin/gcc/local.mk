# Compatibility, hooks and utilities for GCC's interfaces.

EXTRA_plugin_libpasses_a_SOURCES += \
  plugin/gcc/asm-statements.cc plugin/gcc/asm-statements.h \
  plugin/gcc/compat.h \
  plugin/gcc/compiler-fork.cc plugin/gcc/compiler-fork.h \
  plugin/gcc/diagnostic-context.cc plugin/gcc/diagnostic-context.h \
  plugin/gcc/functions.cc plugin/gcc/functions.h \
  plugin/gcc/hooks.cc plugin/gcc/hooks.h \
  plugin/gcc/pass-list.cc plugin/gcc/pass-list.h \
  plugin/gcc/probability.h \
  plugin/gcc/regions.cc plugin/gcc/regions.h

# diagnostic-context.cc and hooks.cc use private members of GCC's classes.
plugin/gcc/unity.o: AM_CXXFLAGS += -fno-access-control
