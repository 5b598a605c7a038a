# Planners of if-conversion.

optimize_liboptimize_a_SOURCES += \
  optimize/ifcvt/history-branches.c optimize/ifcvt/history-branches.h \
  optimize/ifcvt/latency.c optimize/ifcvt/latency.h \
  optimize/ifcvt/loop-candidates.c optimize/ifcvt/loop-candidates.h \
  optimize/ifcvt/regions.c optimize/ifcvt/regions.h \
  optimize/ifcvt/required-conversions.c optimize/ifcvt/required-conversions.h \
  optimize/ifcvt/search-ranges.c optimize/ifcvt/search-ranges.h \
  optimize/ifcvt/searches.c optimize/ifcvt/searches.h \
  optimize/ifcvt/select-to-branch.c optimize/ifcvt/select-to-branch.h \
  optimize/ifcvt/tagged-probability.c optimize/ifcvt/tagged-probability.h \
  optimize/ifcvt/unpredictable-branches.c \
  optimize/ifcvt/unpredictable-branches.h \
  optimize/ifcvt/verify-ifcvt.c optimize/ifcvt/verify-ifcvt.h
