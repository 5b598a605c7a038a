/* The input tokens of the GNN.  A token is a 32-bit hash of one attribute of a
   node, such as an opcode or a word of a name.  A model has embeddings for the
   tokens in its vocabulary, and ignores all others.  */

#ifndef SP_PREDICTOR_GNN_TOKENS_H
#define SP_PREDICTOR_GNN_TOKENS_H

#include "predictor/features/features.h"
#include "predictor/gnn/ragged-array.h"

/* A callback that receives the feature vector of edge E, which is canonical
   successor 0 of a branch or a switch case.  The tokens include the features,
   and they are too expensive to compute again for the trees.  */
struct sp_feature_observer
{
  void (*callback) (int e, const union sp_features *features, void *context);
  void *context;
};

/* Fill the empty TOKENS with a list for each node of the function in ANALYSIS,
   in the order of enum sp_node_kind.  OBSERVER may be null.  */
void sp_tokenize_function (struct sp_ragged_array *tokens,
                           const struct sp_function_analysis *analysis,
                           const struct sp_feature_observer *observer);

#endif
