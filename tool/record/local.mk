# `staticprof record' and `staticprof sample'.

tool_staticprof_SOURCES += \
  tool/record/file-server.c tool/record/file-server.h \
  tool/record/record.c \
  tool/record/sample.c \
  tool/record/supervisor.c tool/record/supervisor.h \
  tool/record/test-processes.c tool/record/test-processes.h
