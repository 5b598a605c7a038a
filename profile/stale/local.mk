# Stale profile matching: block matching and profile inference.

profile_libprofile_a_SOURCES += \
  profile/stale/block-hashes.c profile/stale/block-hashes.h \
  profile/stale/block-matching.c profile/stale/block-matching.h \
  profile/stale/inference.c profile/stale/inference.h \
  profile/stale/matching.c profile/stale/matching.h
