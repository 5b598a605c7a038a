/* The bounded expression tree that computes an operand.  */

#ifndef SP_PREDICTOR_FEATURES_EXPRESSION_TREE_H
#define SP_PREDICTOR_FEATURES_EXPRESSION_TREE_H

#include "ir/graph.h"

enum
{
  SP_MAX_EXPRESSION_NODES = 16
};

struct sp_expression_node
{
  const struct sp_operand *operand;

  /* The indexes of later nodes, which are equal for a unary operation.  Both
     are 0 for a leaf: a constant, or a value that was not expanded.  */
  int children[2];
};

struct sp_expression_tree
{
  struct sp_expression_node nodes[SP_MAX_EXPRESSION_NODES];
  int n_nodes;
};

/* Build the TREE of the simple arithmetic that computes the N_ROOTS operands
   at ROOTS.  Those are its first nodes.  */
void sp_build_expression_tree (struct sp_expression_tree *tree,
                               const struct sp_graph *graph,
                               const struct sp_operand *roots, int n_roots);

#endif
