# The tuning allow-list and the tuning file.

optimize_liboptimize_a_SOURCES += \
  optimize/tuning/settings.c optimize/tuning/settings.h \
  optimize/tuning/tuning-file.c optimize/tuning/tuning-file.h
