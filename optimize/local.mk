# The planners.

noinst_LIBRARIES += optimize/liboptimize.a
optimize_liboptimize_a_SOURCES = \
  optimize/failure-reason.c optimize/failure-reason.h \
  optimize/growth-budget.c optimize/growth-budget.h \
  optimize/params.c optimize/params.def optimize/params.h \
  optimize/transformations.c \
  optimize/transformations.def \
  optimize/transformations.h
include optimize/annotation/local.mk
include optimize/cfg/local.mk
include optimize/ifcvt/local.mk
include optimize/ipa/local.mk
include optimize/layout/local.mk
include optimize/libcalls/local.mk
include optimize/loops/local.mk
include optimize/tuning/local.mk
