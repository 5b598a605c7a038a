# Policy for the profile that the plugin writes into GCC's IL.

optimize_liboptimize_a_SOURCES += \
  optimize/annotation/blend.c optimize/annotation/blend.h \
  optimize/annotation/block-counts.c optimize/annotation/block-counts.h \
  optimize/annotation/error-edges.c optimize/annotation/error-edges.h \
  optimize/annotation/hot-threshold.c optimize/annotation/hot-threshold.h
