/* CFG construction and analysis: adjacency lists, natural loops and block
   order.  Loops are found innermost first by walking backward from their
   latches, with a union-find forest that collapses each finished loop into its
   header.  The time is near-linear.  */

#include "ir/cfg.h"

#include "ir/analysis/dominators.h"
#include "support/error.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

int
sp_cfg_add_edge (struct sp_cfg *cfg, int src, int dest, enum sp_edge_kind kind)
{
  SP_ASSERT (!cfg->first_succ);
  *SP_APPEND (cfg->edges, cfg->n_edges) = (struct sp_edge){ src, dest, kind };
  return cfg->n_edges - 1;
}

bool
sp_cfg_valid_p (const struct sp_cfg *cfg)
{
  if (cfg->n_blocks < 2 || cfg->n_edges < 1 || cfg->edges[0].src != SP_ENTRY)
    return false;
  for (int e = 0; e < cfg->n_edges; e++)
    {
      const struct sp_edge *edge = &cfg->edges[e];
      if (edge->src >= cfg->n_blocks || edge->dest >= cfg->n_blocks
          || edge->dest <= SP_ENTRY || (e > 0 && edge->src < edge[-1].src)
          || !strchr ("-tfcdea", (int)edge->kind))
        return false;
    }
  return true;
}

bool
sp_cfg_equal_p (const struct sp_cfg *a, const struct sp_cfg *b)
{
  return a->n_blocks == b->n_blocks && a->n_edges == b->n_edges
         && memcmp (a->edges, b->edges, a->n_edges * sizeof *a->edges) == 0;
}

void
sp_cfg_index (struct sp_cfg *cfg)
{
  if (cfg->first_succ)
    return;
  cfg->first_succ = SP_NEW (int, cfg->n_blocks + 1);
  cfg->first_pred = SP_NEW (int, cfg->n_blocks + 1);
  cfg->preds = SP_NEW (int, cfg->n_edges);
  for (int e = 0; e < cfg->n_edges; e++)
    {
      SP_ASSERT (e == 0 || cfg->edges[e - 1].src <= cfg->edges[e].src);
      cfg->first_succ[cfg->edges[e].src + 1]++;
      cfg->first_pred[cfg->edges[e].dest]++;
    }
  for (int b = 0; b < cfg->n_blocks; b++)
    {
      cfg->first_succ[b + 1] += cfg->first_succ[b];
      cfg->first_pred[b + 1] += cfg->first_pred[b];
    }
  for (int e = cfg->n_edges - 1; e >= 0; e--)
    cfg->preds[--cfg->first_pred[cfg->edges[e].dest]] = e;
}

/* Return the header of the outermost loop found so far that contains BLOCK, or
   BLOCK itself.  This is `find' with path halving in the union-find
   FOREST.  */
static int
find_outermost_header (int *forest, int block)
{
  while (forest[block] != block)
    block = forest[block] = forest[forest[block]];
  return block;
}

/* If HEADER has latches, collect its loop by walking backward from them.
   Inner loops must have been discovered; each is visited as a single
   block.  */
static void
discover_loop (struct sp_cfg *cfg, const struct sp_dominators *dominators,
               int header, int *forest, int *stack)
{
  struct sp_block_info *info = cfg->block_info;
  int n_stacked = 0;

  SP_FOR_EACH_PRED (e, cfg, header)
    if (sp_dominates_p (dominators, header, cfg->edges[e].src))
      stack[n_stacked++] = cfg->edges[e].src;
  if (n_stacked == 0)
    return;

  info[header].loop = header;
  info[header].loop_size = 1;
  while (n_stacked > 0)
    {
      int block = find_outermost_header (forest, stack[--n_stacked]);
      if (block == header || !sp_dominates_p (dominators, header, block))
        continue;
      forest[block] = header;
      if (sp_loop_header_p (cfg, block))
        info[block].outer_loop = header;
      else
        info[block].loop = header;
      info[header].loop_size += SP_MAX (info[block].loop_size, 1);
      SP_FOR_EACH_PRED (e, cfg, block)
        stack[n_stacked++] = cfg->edges[e].src;
    }
}

/* Order the blocks in reverse postorder, but with the blocks of each loop
   contiguous after its header.  */
static void
rank_blocks (struct sp_cfg *cfg, const int *postorder)
{
  int *next_in_loop = SP_NEW (int, cfg->n_blocks);
  int next_outside = 0;

  for (int i = cfg->n_reachable - 1; i >= 0; i--)
    {
      int block = postorder[i];
      struct sp_block_info *info = &cfg->block_info[block];
      bool is_header = sp_loop_header_p (cfg, block);
      int parent_loop = is_header ? info->outer_loop : info->loop;
      int *next = parent_loop == SP_NONE ? &next_outside
                                         : &next_in_loop[parent_loop];

      info->rank = *next;
      info->depth
          = (parent_loop == SP_NONE ? 0 : cfg->block_info[parent_loop].depth)
            + is_header;
      *next += SP_MAX (info->loop_size, 1);
      next_in_loop[block] = info->rank + 1;
      cfg->order[info->rank] = block;
    }
  SP_ASSERT (next_outside == cfg->n_reachable);
  free (next_in_loop);
}

void
sp_cfg_analyze (struct sp_cfg *cfg)
{
  if (cfg->block_info)
    return;
  sp_cfg_index (cfg);

  struct sp_dominators dominators;
  int *forest = SP_NEW (int, cfg->n_blocks);
  int *stack = SP_NEW (int, cfg->n_edges);

  sp_find_dominators (&dominators, cfg, SP_ENTRY);
  cfg->n_reachable = dominators.n_reached;
  cfg->order = SP_NEW (int, cfg->n_reachable);
  cfg->block_info = SP_NEW (struct sp_block_info, cfg->n_blocks);
  for (int b = 0; b < cfg->n_blocks; b++)
    {
      forest[b] = b;
      cfg->block_info[b]
          = (struct sp_block_info){ .rank = SP_NONE,
                                    .dominator = dominators.parent[b],
                                    .loop = SP_NONE,
                                    .outer_loop = SP_NONE };
    }
  for (int i = 0; i < cfg->n_reachable; i++)
    discover_loop (cfg, &dominators, dominators.postorder[i], forest, stack);
  rank_blocks (cfg, dominators.postorder);
  for (int e = 0; e < cfg->n_edges; e++)
    if (cfg->block_info[cfg->edges[e].src].rank != SP_NONE
        && sp_retreating_edge_p (cfg, e) && !sp_back_edge_p (cfg, e))
      cfg->irreducible = true;

  sp_dominators_free (&dominators);
  free (forest);
  free (stack);
}

void
sp_cfg_free (struct sp_cfg *cfg)
{
  free (cfg->edges);
  free (cfg->first_succ);
  free (cfg->first_pred);
  free (cfg->preds);
  free (cfg->block_info);
  free (cfg->order);
}

int
sp_get_pred_index (const struct sp_cfg *cfg, int e)
{
  int block = cfg->edges[e].dest;
  const int *preds = cfg->preds + cfg->first_pred[block];
  int low = 0, high = sp_n_preds (cfg, block) - 1;

  while (low < high)
    if (preds[(low + high) / 2] < e)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  SP_ASSERT (preds[low] == e);
  return low;
}
