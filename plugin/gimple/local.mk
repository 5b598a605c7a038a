# GIMPLE transformations.

EXTRA_plugin_libpasses_a_SOURCES += \
  plugin/gimple/partial-vectors.cc plugin/gimple/partial-vectors.h \
  plugin/gimple/return-path.cc plugin/gimple/return-path.h \
  plugin/gimple/shared-arms.cc plugin/gimple/shared-arms.h \
  plugin/gimple/superblocks.cc plugin/gimple/superblocks.h \
  plugin/gimple/switches.cc plugin/gimple/switches.h
include plugin/gimple/loops/local.mk
