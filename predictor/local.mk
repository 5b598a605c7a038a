# Branch prediction: hints, boosted trees, and profile estimation.

noinst_LIBRARIES += predictor/libpredictor.a
predictor_libpredictor_a_SOURCES = \
  predictor/hints.c predictor/hints.h \
  predictor/model.c predictor/model.h \
  predictor/model-file.c \
  predictor/predict.c predictor/predict.h \
  predictor/trees.c predictor/trees.h
include predictor/explain/local.mk
include predictor/features/local.mk
include predictor/gnn/local.mk
