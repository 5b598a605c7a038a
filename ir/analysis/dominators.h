/* Dominator and post-dominator trees.  */

#ifndef SP_IR_ANALYSIS_DOMINATORS_H
#define SP_IR_ANALYSIS_DOMINATORS_H

#include "ir/cfg.h"

struct sp_dominators
{
  /* The N_REACHED blocks reachable from the root, in depth-first postorder.
     Each comes after all the blocks that it dominates.  */
  int *postorder, n_reached;

  /* Indexed by block: the immediate dominator or SP_NONE, the preorder number
     in the dominator tree, and the size of the subtree.  */
  int *parent, *first, *size;
};

/* Compute the dominator tree of the indexed CFG if ROOT is SP_ENTRY, or its
   post-dominator tree if ROOT is SP_EXIT.  */
void sp_find_dominators (struct sp_dominators *tree, const struct sp_cfg *cfg,
                         int root);
void sp_dominators_free (struct sp_dominators *tree);

/* Return true if A dominates B, or is B.  Return false if either is
   unreachable.  */
static inline bool
sp_dominates_p (const struct sp_dominators *tree, int a, int b)
{
  return tree->size[b] > 0 && tree->first[b] >= tree->first[a]
         && tree->first[b] < tree->first[a] + tree->size[a];
}

#endif
