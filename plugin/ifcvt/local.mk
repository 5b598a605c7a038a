# If-conversion, and keeping branch-free code branch-free.

EXTRA_plugin_libpasses_a_SOURCES += \
  plugin/ifcvt/address-predication.cc plugin/ifcvt/address-predication.h \
  plugin/ifcvt/arms.cc plugin/ifcvt/arms.h \
  plugin/ifcvt/conditional-moves.cc plugin/ifcvt/conditional-moves.h \
  plugin/ifcvt/constant-time.cc plugin/ifcvt/constant-time.h \
  plugin/ifcvt/if-conversion.cc plugin/ifcvt/if-conversion.h \
  plugin/ifcvt/join-blocks.cc plugin/ifcvt/join-blocks.h \
  plugin/ifcvt/loop-merging.cc plugin/ifcvt/loop-merging.h \
  plugin/ifcvt/select-to-branch.cc plugin/ifcvt/select-to-branch.h \
  plugin/ifcvt/speculation.cc plugin/ifcvt/speculation.h \
  plugin/ifcvt/tagged-probability.cc plugin/ifcvt/tagged-probability.h \
  plugin/ifcvt/threading-barriers.cc plugin/ifcvt/threading-barriers.h \
  plugin/ifcvt/unpredictable-branches.cc plugin/ifcvt/unpredictable-branches.h
