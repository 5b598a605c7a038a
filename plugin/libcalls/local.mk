# Fast paths for calls of the C library.

EXTRA_plugin_libpasses_a_SOURCES += \
  plugin/libcalls/copy-size.cc plugin/libcalls/copy-size.h \
  plugin/libcalls/ctype-lookups.cc plugin/libcalls/ctype-lookups.h \
  plugin/libcalls/fast-path-builder.cc plugin/libcalls/fast-path-builder.h \
  plugin/libcalls/fast-paths.cc plugin/libcalls/fast-paths.h \
  plugin/libcalls/formats.cc plugin/libcalls/formats.h \
  plugin/libcalls/length-histograms.cc plugin/libcalls/length-histograms.h \
  plugin/libcalls/library-functions.cc plugin/libcalls/library-functions.h \
  plugin/libcalls/scans.cc plugin/libcalls/scans.h \
  plugin/libcalls/short-copies.cc plugin/libcalls/short-copies.h \
  plugin/libcalls/stream-buffers.cc plugin/libcalls/stream-buffers.h
