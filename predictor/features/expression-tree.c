/* Construction of expression trees, by a breadth-first walk of the SSA use-def
   edges that stops at SP_MAX_EXPRESSION_NODES nodes.  */

#include "predictor/features/expression-tree.h"

/* Return true if STMT, which may be null, is a unary or binary operation that
   sampled-probability.c can evaluate.  */
static bool
simple_arithmetic_p (const struct sp_stmt *stmt)
{
  const unsigned opcodes = 1 << SP_OP_COPY | 1 << SP_OP_CONVERT
                           | 1 << SP_OP_ADD | 1 << SP_OP_SUBTRACT
                           | 1 << SP_OP_MULTIPLY | 1 << SP_OP_REMAINDER
                           | 1 << SP_OP_AND | 1 << SP_OP_OR | 1 << SP_OP_XOR
                           | 1 << SP_OP_NOT | 1 << SP_OP_COMPARE;

  return stmt && (opcodes >> stmt->opcode & 1) && stmt->n_operands > 0
         && stmt->n_operands <= 2;
}

void
sp_build_expression_tree (struct sp_expression_tree *tree,
                          const struct sp_graph *graph,
                          const struct sp_operand *roots, int n_roots)
{
  struct sp_expression_node *nodes = tree->nodes;

  for (int i = 0; i < n_roots; i++)
    nodes[i] = (struct sp_expression_node){ .operand = &roots[i] };
  tree->n_nodes = n_roots;
  for (int parent = 0; parent < tree->n_nodes; parent++)
    {
      const struct sp_stmt *def
          = sp_get_def_stmt (graph, nodes[parent].operand);

      if (!simple_arithmetic_p (def)
          || tree->n_nodes + def->n_operands > SP_MAX_EXPRESSION_NODES)
        continue;
      nodes[parent].children[0] = tree->n_nodes;
      for (int i = 0; i < def->n_operands; i++)
        nodes[tree->n_nodes++]
            = (struct sp_expression_node){ .operand
                                           = sp_get_operand (graph, def, i) };
      nodes[parent].children[1] = tree->n_nodes - 1;
    }
}
