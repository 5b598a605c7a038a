# The profile file: its reader, its writer and its line index.

profile_libprofile_a_SOURCES += \
  profile/file/line-index.c profile/file/line-index.h \
  profile/file/load-save.c profile/file/load-save.h \
  profile/file/profile-file.h \
  profile/file/reader.c \
  profile/file/writer.c
