# Planners of loop transformations.

optimize_liboptimize_a_SOURCES += \
  optimize/loops/branch-free-accesses.c optimize/loops/branch-free-accesses.h \
  optimize/loops/hot-regions.c optimize/loops/hot-regions.h \
  optimize/loops/invariants.c optimize/loops/invariants.h \
  optimize/loops/loop-properties.c optimize/loops/loop-properties.h \
  optimize/loops/loops.c optimize/loops/loops.h \
  optimize/loops/peeling.c optimize/loops/peeling.h \
  optimize/loops/recurrences.c optimize/loops/recurrences.h \
  optimize/loops/scalar-promotion.c optimize/loops/scalar-promotion.h \
  optimize/loops/verify-loop-plans.c optimize/loops/verify-loop-plans.h \
  optimize/loops/versioning.c optimize/loops/versioning.h
