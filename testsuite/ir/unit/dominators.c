/* Dominators, post-dominators and natural loops agree with their definitions.

   $ run_unit_test dominators
   $ run_unit_test loops  */

#include "testsuite/lib/unit.h"

#include "ir/analysis/dominators.h"

/* Return the bit set of the blocks reachable from START without entering
   AVOIDED, along the edges if FORWARD and otherwise against them.  To avoid no
   block, pass MAX_BLOCKS.  */
static unsigned
find_reachable (const struct sp_cfg *cfg, int start, int avoided, bool forward)
{
  unsigned reached = start == avoided ? 0 : 1U << start;

  for (unsigned previous = 0; previous != reached;)
    {
      previous = reached;
      for (int e = 0; e < cfg->n_edges; e++)
        {
          int from = forward ? cfg->edges[e].src : cfg->edges[e].dest;
          int to = forward ? cfg->edges[e].dest : cfg->edges[e].src;

          if ((reached >> from & 1) && to != avoided)
            reached |= 1U << to;
        }
    }
  return reached;
}

/* Return the set of blocks that ROOT reaches only through BLOCK.  */
static unsigned
find_dominated (const struct sp_cfg *cfg, int root, int block)
{
  return find_reachable (cfg, root, MAX_BLOCKS, root == SP_ENTRY)
         & ~find_reachable (cfg, root, block, root == SP_ENTRY);
}

UNIT_TEST (dominators, 5000)
{
  struct sp_cfg cfg = generate_cfg (MAX_BLOCKS, random_below (2));
  int root = random_below (2) ? SP_ENTRY : SP_EXIT;
  struct sp_dominators tree;

  sp_find_dominators (&tree, &cfg, root);
  for (int a = 0; a < cfg.n_blocks; a++)
    {
      unsigned dominated = find_dominated (&cfg, root, a);

      for (int b = 0; b < cfg.n_blocks; b++)
        {
          CHECK (sp_dominates_p (&tree, a, b) == (dominated >> b & 1));
          if (a != b && (dominated >> b & 1))
            CHECK (tree.parent[b] != b && (dominated >> tree.parent[b] & 1));
          if (tree.parent[b] == a)
            CHECK (dominated >> b & 1);
        }
    }
  if (tree.n_reached > 8)
    mark_case_relevant ();
  sp_dominators_free (&tree);
  sp_cfg_free (&cfg);
}

/* Return the set of blocks in the natural loop of HEADER, if it has one.  */
static unsigned
find_natural_loop (const struct sp_cfg *cfg, int header)
{
  unsigned dominated = find_dominated (cfg, SP_ENTRY, header), body = 0;

  SP_FOR_EACH_PRED (e, cfg, header)
    if (dominated >> cfg->edges[e].src & 1)
      body |= 1U << header
              | find_reachable (cfg, cfg->edges[e].src, header, false);
  return body & dominated;
}

/* Return true if a cycle remains after removing every edge whose destination
   dominates its source.  */
static bool
irreducible_p (const struct sp_cfg *cfg)
{
  unsigned remaining = find_reachable (cfg, SP_ENTRY, MAX_BLOCKS, true);

  for (unsigned previous = 0; previous != remaining;)
    {
      previous = remaining;
      remaining = 0;
      for (int e = 0; e < cfg->n_edges; e++)
        {
          const struct sp_edge *edge = &cfg->edges[e];
          if ((previous & ~find_dominated (cfg, SP_ENTRY, edge->dest))
                  >> edge->src
              & 1)
            remaining |= 1U << edge->dest;
        }
    }
  return remaining != 0;
}

UNIT_TEST (loops, 2000)
{
  struct sp_cfg cfg = generate_cfg (MAX_BLOCKS, random_below (2));
  int depth[MAX_BLOCKS] = {};

  for (int header = 0; header < cfg.n_blocks; header++)
    {
      unsigned body = find_natural_loop (&cfg, header);

      CHECK (sp_loop_header_p (&cfg, header) == (body != 0));
      for (int b = 0; b < cfg.n_blocks; b++)
        {
          CHECK (sp_in_loop_p (&cfg, b, header) == (body >> b & 1));
          depth[b] += (int)(body >> b & 1);
        }
    }
  for (int i = 0; i < cfg.n_reachable; i++)
    {
      int b = cfg.order[i];

      CHECK (cfg.block_info[b].rank == i
             && cfg.block_info[b].depth == depth[b]);
      if (depth[b] > 1)
        mark_case_relevant ();
    }
  CHECK (cfg.irreducible == irreducible_p (&cfg));
  sp_cfg_free (&cfg);
}
