# Feature extraction.

predictor_libpredictor_a_SOURCES += \
  predictor/features/callee-summaries.c predictor/features/callee-summaries.h \
  predictor/features/contrast-features.def \
  predictor/features/expression-tree.c predictor/features/expression-tree.h \
  predictor/features/feature-names.c \
  predictor/features/features.c predictor/features/features.h \
  predictor/features/function-analysis.c \
  predictor/features/function-analysis.h \
  predictor/features/identifier-classes.c \
  predictor/features/identifier-classes.def \
  predictor/features/identifier-classes.h \
  predictor/features/sampled-probability.c \
  predictor/features/sampled-probability.h \
  predictor/features/site.c predictor/features/site.h \
  predictor/features/site-features.def \
  predictor/features/successor-features.c \
  predictor/features/successor-features.def \
  predictor/features/successor-features.h \
  predictor/features/value-features.c \
  predictor/features/value-features.def \
  predictor/features/value-features.h
