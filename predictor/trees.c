/* Inference with boosted decision trees.  The score is the sum of one leaf
   from each tree.  A walk down one tree is a chain of dependent loads and
   unpredictable branches, so several trees are walked in lockstep, without
   branches, and their loads overlap.  */

#include "predictor/trees.h"

enum
{
  N_INTERLEAVED = 8 /* The trees that are walked together.  */
};

/* Return the sum of the leaves that ROW reaches from the N_TREES ROOTS.
   N_TREES is at most N_INTERLEAVED.  */
static inline int64_t
sum_leaves (const struct sp_tree_node *nodes, const int *roots, int n_trees,
            const int32_t *row)
{
  const struct sp_tree_node *current[N_INTERLEAVED];
  int64_t sum = 0;

  for (int t = 0; t < n_trees; t++)
    current[t] = &nodes[roots[t]];
  for (unsigned active = true; active;)
    {
      active = false;
#pragma GCC unroll 8
      for (int t = 0; t < n_trees; t++)
        {
          unsigned right_offset = current[t]->right_offset;
          unsigned left_mask
              = -(unsigned)(row[current[t]->feature] < current[t]->value);

          current[t] += (right_offset & ~left_mask)
                        | ((right_offset != 0) & left_mask);
          active |= right_offset;
        }
    }
  for (int t = 0; t < n_trees; t++)
    sum += current[t]->value;
  return sum;
}

double
sp_evaluate_forest (const struct sp_forest *forest, const int32_t *row)
{
  int64_t score = 0;
  int t = 0;

  for (; t + N_INTERLEAVED <= forest->n_trees; t += N_INTERLEAVED)
    score += sum_leaves (forest->nodes, forest->roots + t, N_INTERLEAVED, row);
  if (t < forest->n_trees)
    score += sum_leaves (forest->nodes, forest->roots + t, forest->n_trees - t,
                         row);
  return (double)score / SP_LEAF_SCALE;
}
