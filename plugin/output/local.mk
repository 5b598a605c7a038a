# Files, remarks and notes that a compilation writes.

EXTRA_plugin_libpasses_a_SOURCES += \
  plugin/output/build-note.cc plugin/output/build-note.h \
  plugin/output/dependencies.cc plugin/output/dependencies.h \
  plugin/output/files.cc plugin/output/files.h \
  plugin/output/function-order.cc plugin/output/function-order.h \
  plugin/output/gcov.cc plugin/output/gcov.h \
  plugin/output/notes.cc plugin/output/notes.h \
  plugin/output/remarks.cc plugin/output/remarks.h
