/* Verify paths of blocks that a plan duplicates.  */

#include "optimize/cfg/verify-paths.h"

#include "ir/verify.h"

bool
sp_verify_next_edges (const struct sp_cfg *cfg, const int *next_edge,
                      struct sp_error *error)
{
  for (int b = 0; b < cfg->n_blocks; b++)
    {
      int e = next_edge[b];

      SP_REQUIRE (e == SP_NONE
                      || (sp_valid_index_p (e, cfg->n_edges)
                          && cfg->edges[e].src == b
                          && sp_normal_edge_p (&cfg->edges[e])),
                  "next_edge %d is not a normal edge from block %d", e, b);
    }
  return true;
}

bool
sp_verify_copied_path (const struct sp_graph *graph, const int *next_edge,
                       struct sp_copied_path path, int *last_block,
                       struct sp_error *error)
{
  const struct sp_cfg *cfg = &graph->cfg;
  int e = path.first_edge, size = 0;

  SP_REQUIRE (sp_valid_index_p (e, cfg->n_edges)
                  && next_edge[cfg->edges[e].src] == e,
              "edge %d is on no path", e);
  *last_block = cfg->edges[e].src;
  for (int i = 0; i < path.n_blocks; i++, e = next_edge[*last_block])
    {
      SP_REQUIRE (e != SP_NONE, "the path from edge %d has %d blocks, not %d",
                  path.first_edge, i, path.n_blocks);
      *last_block = cfg->edges[e].dest;
      SP_REQUIRE (!(graph->blocks[*last_block].flags & SP_BLOCK_NO_DUPLICATE),
                  "block %d cannot be duplicated", *last_block);
      size += graph->blocks[*last_block].size;
    }
  SP_REQUIRE (size == path.size, "the path from edge %d has size %d, not %d",
              path.first_edge, size, path.size);
  return true;
}

bool
sp_verify_budget (long size, long budget, struct sp_error *error)
{
  SP_REQUIRE (size <= budget, "growth of %ld exceeds the budget of %ld", size,
              budget);
  return true;
}
