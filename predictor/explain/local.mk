# Feature attribution for predictions.

predictor_libpredictor_a_SOURCES += \
  predictor/explain/attribution.c predictor/explain/attribution.h \
  predictor/explain/condition-format.c predictor/explain/condition-format.h \
  predictor/explain/feature-format.c predictor/explain/feature-format.h
