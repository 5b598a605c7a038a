# `staticprof audit'.

tool_staticprof_SOURCES += \
  tool/audit/audit.c \
  tool/audit/binary.c tool/audit/binary.h \
  tool/audit/binary-list.c tool/audit/binary-list.h \
  tool/audit/debug-file.c tool/audit/debug-file.h \
  tool/audit/embedded-flags.c tool/audit/embedded-flags.h \
  tool/audit/statistics.c tool/audit/statistics.h \
  tool/audit/toolchain.c tool/audit/toolchain.h
