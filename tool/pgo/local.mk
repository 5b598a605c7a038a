# `staticprof pgo'.

tool_staticprof_SOURCES += \
  tool/pgo/builds.c tool/pgo/builds.h \
  tool/pgo/commands.c tool/pgo/commands.h \
  tool/pgo/pgo.c \
  tool/pgo/pipeline.c tool/pgo/pipeline.h \
  tool/pgo/project.h \
  tool/pgo/recipes.c tool/pgo/recipes.h \
  tool/pgo/scripts.h \
  tool/pgo/summary.c tool/pgo/summary.h \
  tool/pgo/timing.c tool/pgo/timing.h \
  tool/pgo/training.c tool/pgo/training.h \
  tool/pgo/wrappers.c tool/pgo/wrappers.h

include tool/pgo/files/local.mk

# Compile each NAME.sh into the command, as the string sp_NAME_script.
pgo_scripts = tool/pgo/recipes.sh tool/pgo/wrapper.sh
nodist_tool_staticprof_SOURCES = tool/pgo/scripts.c
tool/pgo/scripts.c: $(pgo_scripts)
	$(AM_V_GEN)$(MKDIR_P) $(@D) && for script in $^; do \
	  echo "const char sp_$$(basename $$script .sh)_script[] =" \
	    && $(SED) 's/[\\"?]/\\&/g; s/.*/"&\\n"/' $$script && echo ';' || exit; \
	done >$@.tmp && mv $@.tmp $@

CLEANFILES += tool/pgo/scripts.c
EXTRA_DIST += $(pgo_scripts)
