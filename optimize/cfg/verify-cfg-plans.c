/* Verify the plans that restructure branches: traces, tail duplication and
   switch peeling.  */

#include "optimize/cfg/verify-cfg-plans.h"

#include "optimize/cfg/verify-paths.h"
#include "optimize/growth-budget.h"
#include "ir/verify.h"

bool
sp_verify_traces (const struct sp_cfg *cfg, const int *next_edge,
                  struct sp_error *error)
{
  if (!sp_verify_next_edges (cfg, next_edge, error))
    return false;
  for (int b = 0; b < cfg->n_blocks; b++)
    {
      int n_traces = 0;

      SP_FOR_EACH_PRED (e, cfg, b)
        if (next_edge[cfg->edges[e].src] == e)
          {
            SP_REQUIRE (!sp_retreating_edge_p (cfg, e)
                            && !sp_loop_header_p (cfg, b)
                            && !sp_loop_exit_edge_p (cfg, e),
                        "trace edge %d enters, repeats or exits a loop", e);
            n_traces++;
          }
      SP_REQUIRE (n_traces <= 1, "block %d is on %d traces", b, n_traces);
    }
  return true;
}

bool
sp_verify_superblock_plan (const struct sp_graph *graph,
                           const struct sp_superblock_plan *plan, int growth,
                           struct sp_error *error)
{
  long size = 0;

  if (!sp_verify_traces (&graph->cfg, plan->next_edge, error))
    return false;
  for (int i = 0; i < plan->n_tails; i++)
    {
      const struct sp_superblock_tail *tail = &plan->tails[i];
      struct sp_copied_path path = { tail->edge, tail->n_blocks, tail->size };
      int last_block;

      SP_REQUIRE (sp_failed_p (tail->failure) ? tail->n_blocks == 0
                                              : tail->n_blocks > 0,
                  "tail %d has %d blocks, which contradicts its status", i,
                  tail->n_blocks);
      if (!sp_verify_copied_path (graph, plan->next_edge, path, &last_block,
                                  error))
        return false;
      size += tail->size;
    }
  return sp_verify_budget (size, sp_get_growth_budget (graph, 0, growth),
                           error);
}

bool
sp_verify_switch_plan (const struct sp_graph *graph,
                       const struct sp_switch_plan *plan,
                       struct sp_error *error)
{
  const struct sp_cfg *cfg = &graph->cfg;

  /* FIRST is the index of the first case of the current switch.  */
  for (int i = 0, first = 0; i < plan->n_cases; i++)
    {
      int e = plan->cases[i].edge;

      SP_REQUIRE (sp_valid_index_p (e, cfg->n_edges)
                      && sp_switch_p (cfg, cfg->edges[e].src),
                  "edge %d does not leave a switch", e);

      int block = cfg->edges[e].src;
      if (block != cfg->edges[plan->cases[first].edge].src)
        first = i;
      for (int j = first; j < i; j++)
        SP_REQUIRE (plan->cases[j].edge != e, "edge %d is peeled twice", e);
      SP_REQUIRE (sp_n_succs (cfg, block) - (i + 1 - first) >= 2,
                  "the switch of block %d keeps fewer than 2 edges", block);
      SP_REQUIRE (sp_failed_p (plan->cases[i].failure)
                      || (cfg->edges[e].kind == SP_EDGE_CASE
                          && !plan->ifcvt_roles[block]),
                  "edge %d is a default edge or can be if-converted", e);
    }
  return true;
}
