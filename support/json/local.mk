# JSON Lines files, on top of Jansson.

support_libsupport_a_SOURCES += \
  support/json/arena.c support/json/arena.h \
  support/json/lines.c support/json/lines.h
