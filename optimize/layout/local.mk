# Planners of block placement, partitioning and alignment.

optimize_liboptimize_a_SOURCES += \
  optimize/layout/alignment.c optimize/layout/alignment.h \
  optimize/layout/block-placement.c optimize/layout/block-placement.h \
  optimize/layout/dispatch-threading.c optimize/layout/dispatch-threading.h \
  optimize/layout/loop-rotation.c optimize/layout/loop-rotation.h \
  optimize/layout/partitioning.c optimize/layout/partitioning.h \
  optimize/layout/verify-layout.c optimize/layout/verify-layout.h
