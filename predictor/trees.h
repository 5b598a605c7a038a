/* Gradient-boosted decision trees.  They use only integers, so that every host
   computes the same result.  */

#ifndef SP_PREDICTOR_TREES_H
#define SP_PREDICTOR_TREES_H

#include <stdint.h>

enum
{
  /* The values of leaves are log-odds in units of 1 / SP_LEAF_SCALE.  */
  SP_LEAF_SCALE = 65536
};

/* Nodes are stored in preorder.  If feature number FEATURE is less than VALUE,
   evaluation continues at the left child, which is the next node; otherwise at
   the right child, RIGHT_OFFSET nodes ahead.  A leaf has a RIGHT_OFFSET of 0,
   and adds its VALUE to the score.  */
struct sp_tree_node
{
  uint16_t feature, right_offset;
  int32_t value;
};

struct sp_forest
{
  const struct sp_tree_node *nodes;
  const int *roots; /* Indexes into NODES.  */
  int n_nodes, n_trees;
};

/* Return the log-odds that FOREST predicts for the feature vector ROW.  */
double sp_evaluate_forest (const struct sp_forest *forest, const int32_t *row);

#endif
