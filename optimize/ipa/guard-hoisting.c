/* A guard costs more than its comparison, because the call in its fallback
   arm clobbers memory and registers for the code after it.  So a function that
   executes several guards gets two versions: in one all succeed, and in the
   other all fail.  They share the blocks that lead to no guard.  */

#include "optimize/ipa/guard-hoisting.h"

#include "optimize/growth-budget.h"
#include "optimize/params.h"
#include "support/memory.h"

#include <stdlib.h>

/* Return a new array that is true for the blocks of CFG that normal edges
   reach from the entry, if no guard takes an edge of EXCLUDED_KIND.  */
static bool *
find_reachable_blocks (const struct sp_cfg *cfg, const bool *is_guard,
                       enum sp_edge_kind excluded_kind)
{
  bool *is_reached = SP_NEW (bool, cfg->n_blocks);
  int *stack = SP_NEW (int, cfg->n_blocks), depth = 0;

  stack[depth++] = SP_ENTRY;
  while (depth > 0)
    {
      int block = stack[--depth];

      SP_FOR_EACH_SUCC (e, cfg, block)
        if (sp_normal_edge_p (&cfg->edges[e])
            && !is_reached[cfg->edges[e].dest]
            && !(is_guard[block] && cfg->edges[e].kind == excluded_kind))
          {
            is_reached[cfg->edges[e].dest] = true;
            stack[depth++] = cfg->edges[e].dest;
          }
    }
  free (stack);
  return is_reached;
}

/* Return a new array that is true for the blocks on the paths of normal edges
   from the entry of CFG to a guard.  */
static bool *
find_copied_blocks (const struct sp_cfg *cfg, const bool *is_guard)
{
  /* No guard has such an edge, so this follows both of its arms.  */
  bool *is_reached = find_reachable_blocks (cfg, is_guard, SP_EDGE_THROW);
  bool *is_copied = SP_NEW (bool, cfg->n_blocks);
  int *stack = SP_NEW (int, cfg->n_blocks), depth = 0;

  for (int b = 0; b < cfg->n_blocks; b++)
    if (is_guard[b] && is_reached[b])
      {
        is_copied[b] = true;
        stack[depth++] = b;
      }
  while (depth > 0)
    {
      int block = stack[--depth];

      SP_FOR_EACH_PRED (e, cfg, block)
        if (sp_normal_edge_p (&cfg->edges[e]) && is_reached[cfg->edges[e].src]
            && !is_copied[cfg->edges[e].src])
          {
            is_copied[cfg->edges[e].src] = true;
            stack[depth++] = cfg->edges[e].src;
          }
    }
  free (stack);
  free (is_reached);
  return is_copied;
}

/* Check that the blocks with IS_COPIED can be duplicated, and that each loop
   of GRAPH is then duplicated entirely or not at all.  */
static struct sp_failure_reason
check_duplication (const struct sp_graph *graph, const bool *is_copied)
{
  const struct sp_cfg *cfg = &graph->cfg;

  for (int e = 0; e < cfg->n_edges; e++)
    if (cfg->edges[e].kind == SP_EDGE_ABNORMAL)
      return sp_reject ("the function has an abnormal edge");
    else if (cfg->edges[e].kind == SP_EDGE_THROW
             && cfg->block_info[cfg->edges[e].dest].loop != SP_NONE)
      return sp_reject ("a loop contains a landing pad");
  for (int b = 0; b < cfg->n_blocks; b++)
    if (is_copied[b] && (graph->blocks[b].flags & SP_BLOCK_NO_DUPLICATE))
      return sp_reject ("a block cannot be duplicated");
  return sp_accept ();
}

/* Return the instructions that the second version adds to GRAPH.  */
static long
compute_growth (const struct sp_graph *graph, const bool *is_guard,
                const bool *is_copied)
{
  const struct sp_cfg *cfg = &graph->cfg;
  bool *in_direct = find_reachable_blocks (cfg, is_guard, SP_EDGE_FALSE);
  bool *in_fallback = find_reachable_blocks (cfg, is_guard, SP_EDGE_TRUE);
  long growth = 0;

  for (int b = 0; b < cfg->n_blocks; b++)
    if (is_copied[b] && in_direct[b] && in_fallback[b])
      growth += graph->blocks[b].size
                - is_guard[b] * sp_params.call_promotion_check_size;
  free (in_direct);
  free (in_fallback);
  return growth;
}

static struct sp_failure_reason
check_profitability (const struct sp_graph *graph,
                     const struct sp_function_profile *profile,
                     const bool *is_guard, const bool *is_copied,
                     int growth_percent)
{
  double n_executed = 0;

  for (int b = 0; b < graph->cfg.n_blocks; b++)
    if (is_guard[b] && is_copied[b])
      n_executed += profile->frequency[b];
  if (n_executed < sp_params.direct_call_min_hoisted_guards)
    return sp_reject_by_limit ("not profitable", "guards per call", n_executed,
                               sp_params.direct_call_min_hoisted_guards);

  /* The test on entry costs as much as one guard.  */
  double gain
      = profile->hotness * (n_executed - 1) * sp_params.direct_call_guard_cost;
  double limit = sp_get_size_limit_for_gain (gain, growth_percent);
  double size = (double)compute_growth (graph, is_guard, is_copied);
  return size > limit
             ? sp_reject_by_limit ("not profitable", "growth", size, limit)
             : sp_accept ();
}

struct sp_guard_hoisting_plan
sp_plan_guard_hoisting (const struct sp_graph *graph,
                        const struct sp_function_profile *profile,
                        const bool *is_guard, int growth_percent)
{
  bool *is_copied = find_copied_blocks (&graph->cfg, is_guard);
  struct sp_failure_reason failure = check_profitability (
      graph, profile, is_guard, is_copied, growth_percent);

  return (struct sp_guard_hoisting_plan){
    sp_failed_p (failure) ? failure : check_duplication (graph, is_copied),
    is_copied
  };
}
