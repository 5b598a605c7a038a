# The genetic search and its statistics.

tune_libtune_a_SOURCES += \
  tune/search/confirmation.c tune/search/confirmation.h \
  tune/search/experiment.c tune/search/experiment.h \
  tune/search/genetic-search.c tune/search/genetic-search.h \
  tune/search/population.c tune/search/population.h \
  tune/search/random.c tune/search/random.h \
  tune/search/regression.c tune/search/regression.h \
  tune/search/results.c tune/search/results.h
