# The weighting of the processes of a test suite.

instrument_libinstrument_a_SOURCES += \
  instrument/test-suite/accounting.c instrument/test-suite/accounting.h \
  instrument/test-suite/weighting.c instrument/test-suite/weighting.h
