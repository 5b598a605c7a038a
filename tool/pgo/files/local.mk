# The files that `staticprof pgo' copies, builds and cleans up.

tool_staticprof_SOURCES += \
  tool/pgo/files/compiled-files.c tool/pgo/files/compiled-files.h \
  tool/pgo/files/file-list.c tool/pgo/files/file-list.h \
  tool/pgo/files/installed-files.c tool/pgo/files/installed-files.h \
  tool/pgo/files/source-copy.c tool/pgo/files/source-copy.h \
  tool/pgo/files/work-directory.c tool/pgo/files/work-directory.h
