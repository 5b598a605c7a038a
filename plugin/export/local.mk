# Exporting GCC's IL as graphs.

EXTRA_plugin_libpasses_a_SOURCES += \
  plugin/export/call-graph.cc plugin/export/call-graph.h \
  plugin/export/export.cc plugin/export/export.h \
  plugin/export/identity.cc plugin/export/identity.h \
  plugin/export/machine-cfg.cc plugin/export/machine-cfg.h \
  plugin/export/name-table.cc plugin/export/name-table.h \
  plugin/export/origins.cc plugin/export/origins.h \
  plugin/export/rtl-jumps.cc plugin/export/rtl-jumps.h \
  plugin/export/statements.cc plugin/export/statements.h
