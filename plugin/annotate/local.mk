# Writing profiles into GCC's IL, and reading them back.

EXTRA_plugin_libpasses_a_SOURCES += \
  plugin/annotate/case-probabilities.cc plugin/annotate/case-probabilities.h \
  plugin/annotate/count-scale.cc plugin/annotate/count-scale.h \
  plugin/annotate/early-stage.cc plugin/annotate/early-stage.h \
  plugin/annotate/full-export.cc plugin/annotate/full-export.h \
  plugin/annotate/function-profile.cc plugin/annotate/function-profile.h \
  plugin/annotate/function-splitting.cc plugin/annotate/function-splitting.h \
  plugin/annotate/inlined-prediction.cc plugin/annotate/inlined-prediction.h \
  plugin/annotate/loop-counts.cc plugin/annotate/loop-counts.h \
  plugin/annotate/measured-profile.cc plugin/annotate/measured-profile.h \
  plugin/annotate/size-limit.cc plugin/annotate/size-limit.h \
  plugin/annotate/trip-estimates.cc plugin/annotate/trip-estimates.h
