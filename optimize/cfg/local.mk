# Planners that restructure branches: traces, superblocks and switches.

optimize_liboptimize_a_SOURCES += \
  optimize/cfg/shared-arms.c optimize/cfg/shared-arms.h \
  optimize/cfg/superblocks.c optimize/cfg/superblocks.h \
  optimize/cfg/switches.c optimize/cfg/switches.h \
  optimize/cfg/traces.c optimize/cfg/traces.h \
  optimize/cfg/verify-cfg-plans.c optimize/cfg/verify-cfg-plans.h \
  optimize/cfg/verify-paths.c optimize/cfg/verify-paths.h
