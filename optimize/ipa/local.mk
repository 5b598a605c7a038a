# Planners of inlining, cloning and indirect call promotion.

optimize_liboptimize_a_SOURCES += \
  optimize/ipa/call-graph.c optimize/ipa/call-graph.h \
  optimize/ipa/clone-counts.c optimize/ipa/clone-counts.h \
  optimize/ipa/context-clones.c optimize/ipa/context-clones.h \
  optimize/ipa/direct-calls.c optimize/ipa/direct-calls.h \
  optimize/ipa/guard-hoisting.c optimize/ipa/guard-hoisting.h \
  optimize/ipa/indirect-call-promotion.c \
  optimize/ipa/indirect-call-promotion.h \
  optimize/ipa/inliner-setup.c optimize/ipa/inliner-setup.h \
  optimize/ipa/inlining.c optimize/ipa/inlining.h \
  optimize/ipa/recursion.c optimize/ipa/recursion.h \
  optimize/ipa/target-clones.c optimize/ipa/target-clones.h \
  optimize/ipa/verify-ipa.c optimize/ipa/verify-ipa.h
