AM_CPPFLAGS = -D_GNU_SOURCE -iquote $(srcdir)

# Fused multiply-add would make predictions depend on the host.
common_flags = -Wall -Wextra -fPIC -fvisibility=hidden -ffp-contract=off \
  -fno-math-errno -ffunction-sections -fdata-sections
AM_CFLAGS = $(C23_FLAGS) $(common_flags)
AM_CXXFLAGS = -std=gnu++23 $(common_flags) -fno-rtti -fno-exceptions \
  -fno-threadsafe-statics -isystem $(GCC_PLUGIN_INCLUDE)
ARFLAGS = cr

# One archive for each layer that is independent of GCC, in link order.
core_libraries = optimize/liboptimize.a instrument/libinstrument.a \
  predictor/libpredictor.a profile/libprofile.a ir/libir.a support/libsupport.a
LDADD = $(core_libraries) -ljansson -lgmp -lm -lpthread

noinst_LIBRARIES =

CLEANFILES =
EXTRA_DIST = README.md docs quickstart

# The environment that makes a script use this build's command and plugin.
this_build = STATICPROF='$(abs_builddir)/tool/staticprof' \
  STATICPROF_PLUGIN='$(abs_builddir)/plugin/staticprof.so'

# Each directory adds its own files and rules.
include support/local.mk
include ir/local.mk
include profile/local.mk
include predictor/local.mk
include instrument/local.mk
include optimize/local.mk
include models/local.mk
include plugin/local.mk
include tool/local.mk
include report/local.mk
include tune/local.mk
include packaging/local.mk
include packaging/cmake/local.mk
include packaging/meson/local.mk
include docs/local.mk
include testsuite/local.mk
include bench/local.mk
include evidence/local.mk
