# The profile store: records, files, merging and metrics.

noinst_LIBRARIES += profile/libprofile.a
profile_libprofile_a_SOURCES = \
  profile/apply-counts.c profile/apply-counts.h \
  profile/build-note.c profile/build-note.h \
  profile/contexts.c profile/contexts.h \
  profile/counts.c profile/counts.h \
  profile/metrics.c profile/metrics.h \
  profile/notes.c profile/notes.h \
  profile/phases.c profile/phases.h \
  profile/profile.c profile/profile.h \
  profile/record.c profile/record.h \
  profile/targets.c profile/targets.h \
  profile/test-counts.c profile/test-counts.h \
  profile/verify.c profile/verify.h
include profile/compact/local.mk
include profile/file/local.mk
include profile/order/local.mk
include profile/stale/local.mk
