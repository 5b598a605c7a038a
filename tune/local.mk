# The tuner.

noinst_LIBRARIES += tune/libtune.a
tune_libtune_a_SOURCES =
include tune/capture/local.mk
include tune/driver/local.mk
include tune/replay/local.mk
include tune/search/local.mk
include tune/steps/local.mk
