# Function cloning: by calling context, for constants and for a target ISA.

EXTRA_plugin_libpasses_a_SOURCES += \
  plugin/ipa/cloning/clone-checks.cc plugin/ipa/cloning/clone-checks.h \
  plugin/ipa/cloning/context-clones.cc plugin/ipa/cloning/context-clones.h \
  plugin/ipa/cloning/dispatcher.cc plugin/ipa/cloning/dispatcher.h \
  plugin/ipa/cloning/ipa-cp-threshold.cc plugin/ipa/cloning/ipa-cp-threshold.h \
  plugin/ipa/cloning/target-clone-checks.cc \
  plugin/ipa/cloning/target-clone-checks.h \
  plugin/ipa/cloning/target-clones.cc plugin/ipa/cloning/target-clones.h \
  plugin/ipa/cloning/trip-condition.cc plugin/ipa/cloning/trip-condition.h
