# Guarded direct calls: of indirect call targets and of interposable functions.

EXTRA_plugin_libpasses_a_SOURCES += \
  plugin/ipa/promotion/direct-calls.cc plugin/ipa/promotion/direct-calls.h \
  plugin/ipa/promotion/fallback-loops.cc plugin/ipa/promotion/fallback-loops.h \
  plugin/ipa/promotion/guard-hoisting.cc plugin/ipa/promotion/guard-hoisting.h \
  plugin/ipa/promotion/guarded-call.cc plugin/ipa/promotion/guarded-call.h \
  plugin/ipa/promotion/indirect-call-promotion.cc \
  plugin/ipa/promotion/indirect-call-promotion.h \
  plugin/ipa/promotion/indirect-call-promotion-lto.cc \
  plugin/ipa/promotion/indirect-call-promotion-lto.h \
  plugin/ipa/promotion/isolated-callees.cc \
  plugin/ipa/promotion/isolated-callees.h
