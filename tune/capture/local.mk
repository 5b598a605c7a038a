# Tracing a program and capturing its calls.

tune_libtune_a_SOURCES += \
  tune/capture/capture.c tune/capture/capture.h \
  tune/capture/capture-file.c tune/capture/capture-file.h \
  tune/capture/mappings.c tune/capture/mappings.h \
  tune/capture/minimize.c tune/capture/minimize.h \
  tune/capture/page-set.c tune/capture/page-set.h \
  tune/capture/procfs.c tune/capture/procfs.h \
  tune/capture/reachability.c tune/capture/reachability.h \
  tune/capture/samples.c tune/capture/samples.h \
  tune/capture/snapshots.c tune/capture/snapshots.h \
  tune/capture/tracer.c tune/capture/tracer.h
