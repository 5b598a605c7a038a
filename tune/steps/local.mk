# The steps of `staticprof tune'.

tune_libtune_a_SOURCES += \
  tune/steps/apply.c tune/steps/apply.h \
  tune/steps/capture.c tune/steps/capture.h \
  tune/steps/merge.c tune/steps/merge.h \
  tune/steps/regions.c tune/steps/regions.h \
  tune/steps/replay.c tune/steps/replay.h \
  tune/steps/search.c tune/steps/search.h \
  tune/steps/tuner.c tune/steps/tuner.h
