# Utilities that are independent of compilers.

noinst_LIBRARIES += support/libsupport.a
support_libsupport_a_SOURCES = \
  support/c23.h \
  support/error.c support/error.h \
  support/fatal.h \
  support/file-tree.c support/file-tree.h \
  support/files.c support/files.h \
  support/hash.h \
  support/memory.c support/memory.h \
  support/output-lock.c support/output-lock.h \
  support/process.c support/process.h \
  support/progress.c support/progress.h \
  support/text.c support/text.h \
  support/threads.c support/threads.h \
  support/timer.c support/timer.h
include support/json/local.mk
