/* Dominator trees, by the simple form of the Lengauer-Tarjan algorithm (1979),
   in O(E log V) and without recursion.  The shorter iterative algorithm is
   quadratic on generated code, where thousands of branches share one exit
   block.  */

#include "ir/analysis/dominators.h"

#include "support/error.h"
#include "support/memory.h"

#include <stdlib.h>

/* A reachable block.  The links to other vertices are depth-first numbers.  */
struct vertex
{
  int block, parent, semi, dominator;
  int ancestor, best;
  int bucket, next_in_bucket;
  int n_visited;
};

struct search
{
  const struct sp_cfg *cfg;
  bool forward;
  struct vertex *vertices;
  int *number; /* By block; SP_NONE until reached.  */
  int *path;
};

/* Return successor I of BLOCK if FORWARD, or else predecessor I.  Return
   SP_NONE if there is none.  */
static int
get_neighbor (const struct sp_cfg *cfg, int block, int i, bool forward)
{
  if (forward)
    return i < sp_n_succs (cfg, block)
               ? cfg->edges[cfg->first_succ[block] + i].dest
               : SP_NONE;
  return i < sp_n_preds (cfg, block)
             ? cfg->edges[cfg->preds[cfg->first_pred[block] + i]].src
             : SP_NONE;
}

/* Search depth-first from ROOT, creating the vertices in preorder and filling
   TREE's postorder.  */
static void
number_blocks (struct search *search, struct sp_dominators *tree, int root)
{
  int n_numbered = 0, current = SP_NONE, block = root;

  do
    {
      if (block == SP_NONE)
        {
          tree->postorder[tree->n_reached++] = search->vertices[current].block;
          current = search->vertices[current].parent;
        }
      else if (search->number[block] == SP_NONE)
        {
          search->vertices[n_numbered] = (struct vertex){ .block = block,
                                                          .parent = current,
                                                          .semi = n_numbered,
                                                          .ancestor = SP_NONE,
                                                          .best = n_numbered,
                                                          .bucket = SP_NONE };
          current = search->number[block] = n_numbered++;
        }
      if (current != SP_NONE)
        {
          struct vertex *v = &search->vertices[current];
          block = get_neighbor (search->cfg, v->block, v->n_visited++,
                                search->forward);
        }
    }
  while (current != SP_NONE);
}

/* Return the vertex with the minimum semidominator on the forest path above
   START, and compress the path.  This is the paper's EVAL.  */
static int
find_min_semidominator (struct search *search, int start)
{
  struct vertex *v = search->vertices;
  int length = 0;

  for (int i = start;
       v[i].ancestor != SP_NONE && v[v[i].ancestor].ancestor != SP_NONE;
       i = v[i].ancestor)
    search->path[length++] = i;
  while (length > 0)
    {
      struct vertex *child = &v[search->path[--length]];
      const struct vertex *ancestor = &v[child->ancestor];
      if (v[ancestor->best].semi < v[child->best].semi)
        child->best = ancestor->best;
      child->ancestor = ancestor->ancestor;
    }
  return v[start].best;
}

/* Compute the semidominator of vertex W, link W into the forest, and process
   its parent's bucket.  */
static void
process_vertex (struct search *search, int w)
{
  struct vertex *v = search->vertices;
  int parent = v[w].parent, from;

  for (int i = 0;
       (from = get_neighbor (search->cfg, v[w].block, i, !search->forward))
       != SP_NONE;
       i++)
    if (search->number[from] != SP_NONE)
      {
        int semi
            = v[find_min_semidominator (search, search->number[from])].semi;
        v[w].semi = SP_MIN (v[w].semi, semi);
      }
  v[w].next_in_bucket = v[v[w].semi].bucket;
  v[v[w].semi].bucket = w;
  v[w].ancestor = parent;
  for (int i = v[parent].bucket; i != SP_NONE; i = v[i].next_in_bucket)
    {
      int best = find_min_semidominator (search, i);
      v[i].dominator = v[best].semi < v[i].semi ? best : parent;
    }
  v[parent].bucket = SP_NONE;
}

/* Compute the subtree sizes and preorder numbers of TREE.  NEXT is scratch
   space, indexed by block.  */
static void
number_subtrees (struct sp_dominators *tree, int *next)
{
  for (int i = 0; i < tree->n_reached; i++)
    {
      int block = tree->postorder[i];
      tree->size[block]++;
      if (tree->parent[block] != SP_NONE)
        tree->size[tree->parent[block]] += tree->size[block];
    }
  for (int i = tree->n_reached - 1; i >= 0; i--)
    {
      int block = tree->postorder[i], parent = tree->parent[block];
      if (parent != SP_NONE)
        {
          tree->first[block] = next[parent];
          next[parent] += tree->size[block];
        }
      next[block] = tree->first[block] + 1;
    }
}

void
sp_find_dominators (struct sp_dominators *tree, const struct sp_cfg *cfg,
                    int root)
{
  int n = cfg->n_blocks;
  struct vertex *v = SP_NEW (struct vertex, n);
  struct search search
      = { cfg, root == SP_ENTRY, v, SP_NEW (int, n), SP_NEW (int, n) };

  SP_ASSERT (cfg->first_succ && (root == SP_ENTRY || root == SP_EXIT));
  *tree = (struct sp_dominators){ .postorder = SP_NEW (int, n),
                                  .parent = SP_NEW (int, n),
                                  .first = SP_NEW (int, n),
                                  .size = SP_NEW (int, n) };
  for (int b = 0; b < n; b++)
    search.number[b] = tree->parent[b] = SP_NONE;
  number_blocks (&search, tree, root);
  for (int w = tree->n_reached - 1; w > 0; w--)
    process_vertex (&search, w);
  for (int w = 1; w < tree->n_reached; w++)
    {
      if (v[w].dominator != v[w].semi)
        v[w].dominator = v[v[w].dominator].dominator;
      tree->parent[v[w].block] = v[v[w].dominator].block;
    }
  number_subtrees (tree, search.path);
  SP_ASSERT (tree->size[root] == tree->n_reached);

  free (v);
  free (search.number);
  free (search.path);
}

void
sp_dominators_free (struct sp_dominators *tree)
{
  free (tree->postorder);
  free (tree->parent);
  free (tree->first);
  free (tree->size);
}
