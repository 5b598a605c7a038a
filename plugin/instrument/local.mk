# Insertion of probes into GIMPLE.

EXTRA_plugin_libpasses_a_SOURCES += \
  plugin/instrument/asm-symbols.cc plugin/instrument/asm-symbols.h \
  plugin/instrument/callees.cc plugin/instrument/callees.h \
  plugin/instrument/flow-probes.cc plugin/instrument/flow-probes.h \
  plugin/instrument/inline-limits.cc plugin/instrument/inline-limits.h \
  plugin/instrument/instrument.cc plugin/instrument/instrument.h \
  plugin/instrument/probes.cc plugin/instrument/probes.h \
  plugin/instrument/result-tests.cc plugin/instrument/result-tests.h \
  plugin/instrument/runtime-interface.cc plugin/instrument/runtime-interface.h \
  plugin/instrument/slow-paths.cc plugin/instrument/slow-paths.h \
  plugin/instrument/tail-calls.cc plugin/instrument/tail-calls.h \
  plugin/instrument/unit-data.cc plugin/instrument/unit-data.h

# The probes of values: branch outcomes, histograms and call targets.

EXTRA_plugin_libpasses_a_SOURCES += \
  plugin/instrument/values/branch-history.cc \
  plugin/instrument/values/branch-history.h \
  plugin/instrument/values/histograms.cc \
  plugin/instrument/values/histograms.h \
  plugin/instrument/values/indirect-calls.cc \
  plugin/instrument/values/indirect-calls.h

# The further probes of instrument=context.

EXTRA_plugin_libpasses_a_SOURCES += \
  plugin/instrument/context/call-sites.cc \
  plugin/instrument/context/call-sites.h \
  plugin/instrument/context/clock-ticks.cc \
  plugin/instrument/context/clock-ticks.h \
  plugin/instrument/context/context-tracking.cc \
  plugin/instrument/context/context-tracking.h

# The lookup of each thread's counters.

EXTRA_plugin_libpasses_a_SOURCES += \
  plugin/instrument/threads/lookup-motion.cc \
  plugin/instrument/threads/lookup-motion.h \
  plugin/instrument/threads/lookups.cc plugin/instrument/threads/lookups.h \
  plugin/instrument/threads/versioning.cc \
  plugin/instrument/threads/versioning.h
