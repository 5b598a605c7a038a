# The graph, the function profile and the machine CFG.

noinst_LIBRARIES += ir/libir.a
ir_libir_a_SOURCES = \
  ir/cfg.c ir/cfg.h \
  ir/function-profile.c ir/function-profile.h \
  ir/graph.c ir/graph.h \
  ir/graph-file.c ir/graph-file.h \
  ir/identity.c ir/identity.h \
  ir/json.c ir/json.h \
  ir/library-calls.c ir/library-calls.h \
  ir/machine-cfg.c ir/machine-cfg.h \
  ir/verify.c ir/verify.h \
  ir/verify-function-profile.c
include ir/analysis/local.mk
