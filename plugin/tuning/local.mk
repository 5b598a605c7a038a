# Per-function options.

EXTRA_plugin_libpasses_a_SOURCES += \
  plugin/tuning/omit-functions.cc plugin/tuning/omit-functions.h \
  plugin/tuning/shift-layout.cc plugin/tuning/shift-layout.h \
  plugin/tuning/tuning.cc plugin/tuning/tuning.h \
  plugin/tuning/unit-description.cc plugin/tuning/unit-description.h \
  plugin/tuning/variants.cc plugin/tuning/variants.h
