# Giving plain GCC's warnings.

EXTRA_plugin_libpasses_a_SOURCES += \
  plugin/diagnostics/lto-inlining.cc plugin/diagnostics/lto-inlining.h \
  plugin/diagnostics/reference.cc plugin/diagnostics/reference.h \
  plugin/diagnostics/text-buffer.cc plugin/diagnostics/text-buffer.h \
  plugin/diagnostics/warnings.cc plugin/diagnostics/warnings.h
