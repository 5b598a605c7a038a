# Interprocedural transformations: inlining and its baseline.

EXTRA_plugin_libpasses_a_SOURCES += \
  plugin/ipa/accepted-calls.cc plugin/ipa/accepted-calls.h \
  plugin/ipa/baseline.cc plugin/ipa/baseline.h \
  plugin/ipa/call-graph.cc plugin/ipa/call-graph.h \
  plugin/ipa/exports.cc plugin/ipa/exports.h \
  plugin/ipa/hotness.cc plugin/ipa/hotness.h \
  plugin/ipa/inline-checks.cc plugin/ipa/inline-checks.h \
  plugin/ipa/inlining.cc plugin/ipa/inlining.h \
  plugin/ipa/options-editor.h \
  plugin/ipa/pinning.cc plugin/ipa/pinning.h \
  plugin/ipa/recursion.cc plugin/ipa/recursion.h \
  plugin/ipa/recursive-functions.cc plugin/ipa/recursive-functions.h \
  plugin/ipa/required-inlining.cc plugin/ipa/required-inlining.h \
  plugin/ipa/top-down-inlining.cc plugin/ipa/top-down-inlining.h
include plugin/ipa/cloning/local.mk
include plugin/ipa/promotion/local.mk
