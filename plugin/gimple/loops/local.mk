# Transformations of loops in GIMPLE.

EXTRA_plugin_libpasses_a_SOURCES += \
  plugin/gimple/loops/cost-model.cc plugin/gimple/loops/cost-model.h \
  plugin/gimple/loops/invariants.cc plugin/gimple/loops/invariants.h \
  plugin/gimple/loops/loops.cc plugin/gimple/loops/loops.h \
  plugin/gimple/loops/memory-references.cc \
  plugin/gimple/loops/memory-references.h \
  plugin/gimple/loops/peeling.cc plugin/gimple/loops/peeling.h \
  plugin/gimple/loops/runtime-alias-checks.cc \
  plugin/gimple/loops/runtime-alias-checks.h \
  plugin/gimple/loops/scalar-promotion.cc \
  plugin/gimple/loops/scalar-promotion.h \
  plugin/gimple/loops/search-versioning.cc \
  plugin/gimple/loops/search-versioning.h \
  plugin/gimple/loops/superblock-loops.cc \
  plugin/gimple/loops/superblock-loops.h \
  plugin/gimple/loops/versioning.cc plugin/gimple/loops/versioning.h
