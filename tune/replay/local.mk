# Replaying a captured call in a sandbox.

tune_libtune_a_SOURCES += \
  tune/replay/image.c tune/replay/image.h \
  tune/replay/linker.c tune/replay/linker.h \
  tune/replay/machine.c tune/replay/machine.h \
  tune/replay/object.c tune/replay/object.h \
  tune/replay/recompile.c tune/replay/recompile.h \
  tune/replay/replay.c tune/replay/replay.h \
  tune/replay/sandbox.c tune/replay/sandbox.h \
  tune/replay/sandbox-access-trace.c tune/replay/sandbox-access-trace.h \
  tune/replay/sandbox-memory.c tune/replay/sandbox-memory.h \
  tune/replay/sandbox-result.c tune/replay/sandbox-result.h \
  tune/replay/sandbox-syscalls.c tune/replay/sandbox-syscalls.h \
  tune/replay/units.c tune/replay/units.h
