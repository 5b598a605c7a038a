# The compact form of a profile, for version control.

profile_libprofile_a_SOURCES += \
  profile/compact/blocks.c profile/compact/blocks.h \
  profile/compact/compact-writer.c \
  profile/compact/digits.c profile/compact/digits.h \
  profile/compact/edge-counts.c profile/compact/edge-counts.h \
  profile/compact/levels.c profile/compact/levels.h \
  profile/compact/lines.c profile/compact/lines.h \
  profile/compact/precision.c profile/compact/precision.h \
  profile/compact/restore.c profile/compact/restore.h \
  profile/compact/units.c profile/compact/units.h \
  profile/compact/value-profiles.c profile/compact/value-profiles.h
