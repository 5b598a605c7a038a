# The graph neural network.

predictor_libpredictor_a_SOURCES += \
  predictor/gnn/auxiliary-outputs.c predictor/gnn/auxiliary-outputs.h \
  predictor/gnn/encoding.c predictor/gnn/encoding.h \
  predictor/gnn/inference.c predictor/gnn/inference.h \
  predictor/gnn/network.h \
  predictor/gnn/network-file.c predictor/gnn/network-file.h \
  predictor/gnn/ragged-array.h \
  predictor/gnn/tokens.c predictor/gnn/tokens.h \
  predictor/gnn/training-samples.c predictor/gnn/training-samples.h
