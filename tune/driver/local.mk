# The state of `staticprof tune', its builds and its evaluators.

tune_libtune_a_SOURCES += \
  tune/driver/builds.c tune/driver/builds.h \
  tune/driver/commands.c tune/driver/commands.h \
  tune/driver/evaluator.c tune/driver/evaluator.h \
  tune/driver/experiments.c tune/driver/experiments.h \
  tune/driver/messages.c tune/driver/messages.h \
  tune/driver/plan.c tune/driver/plan.h \
  tune/driver/project.h \
  tune/driver/region-evaluator.c tune/driver/region-evaluator.h \
  tune/driver/result-exchange.c tune/driver/result-exchange.h \
  tune/driver/work-directory.c tune/driver/work-directory.h
