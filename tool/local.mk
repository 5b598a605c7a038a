# The `staticprof' command.  It links libstdc++ for the demangler.

bin_PROGRAMS = tool/staticprof
tool_staticprof_SOURCES = \
  tool/arguments.c tool/arguments.h \
  tool/bench.c \
  tool/compare.c \
  tool/compiler.c tool/compiler.h \
  tool/features.c \
  tool/flags.c \
  tool/launch.c \
  tool/main.c \
  tool/merge.c \
  tool/plugin-flags.c tool/plugin-flags.h \
  tool/report-request.c tool/report-request.h \
  tool/shell-words.c tool/shell-words.h \
  tool/show.c \
  tool/subcommands.h \
  tool/temporary-directory.c tool/temporary-directory.h \
  tool/tune.c
include tool/audit/local.mk
include tool/man/local.mk
include tool/pgo/local.mk
include tool/record/local.mk
tool_staticprof_LDADD = tune/libtune.a report/libreport.a $(LDADD) -ldw -lelf \
  -lz -lstdc++
