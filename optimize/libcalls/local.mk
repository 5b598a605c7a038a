# Planners for calls of the C library.

optimize_liboptimize_a_SOURCES += \
  optimize/libcalls/call-hoisting.c optimize/libcalls/call-hoisting.h \
  optimize/libcalls/copy-size.c optimize/libcalls/copy-size.h \
  optimize/libcalls/fast-paths.c optimize/libcalls/fast-paths.h \
  optimize/libcalls/formats.c optimize/libcalls/formats.h \
  optimize/libcalls/library-call.h \
  optimize/libcalls/scans.c optimize/libcalls/scans.h \
  optimize/libcalls/short-copies.c optimize/libcalls/short-copies.h \
  optimize/libcalls/verify-fast-paths.c optimize/libcalls/verify-fast-paths.h
