/* The cost model for if-converting unpredictable branches.  Executing all arms
   of a region is profitable if it costs less than the expected misprediction
   penalty, and if the new data dependence on the condition delays no later
   load.

   The decision has two steps.  The early stage has the misprediction rates,
   and marks the unpredictable branches.  The late stage has the optimized
   code, and checks the cost and the dependences of the marked ones.  */

#include "optimize/ifcvt/unpredictable-branches.h"

#include "optimize/ifcvt/latency.h"
#include "optimize/ifcvt/regions.h"
#include "optimize/ifcvt/searches.h"
#include "optimize/loops/loop-properties.h"
#include "optimize/params.h"
#include "support/memory.h"

/* Return the cost of executing all of REGION and selecting its addresses and
   results.  Above ifcvt_max_cost, the result is only a lower bound.  */
static int
compute_region_cost (const struct sp_graph *graph,
                     const struct sp_ifcvt_region *region)
{
  int select_cost = sp_params.ifcvt_select_cost * region->n_branches;
  int cost = region->size
             + region->n_accesses * (sp_params.ifcvt_access_cost + select_cost)
             + region->n_float_operations
                   * (sp_params.ifcvt_float_cost + select_cost);

  SP_FOR_EACH_STMT (stmt, graph, region->join)
    {
      if (stmt->opcode != SP_OP_PHI || cost > sp_params.ifcvt_max_cost)
        break;
      cost += select_cost;
    }
  return cost;
}

/* Whether an arm of the block TEST may just overwrite what TEST has stored.
   GCC can then select the value, which is cheaper than selecting the
   address.  */
static bool
may_overwrite_store_p (const struct sp_graph *graph, int test)
{
  SP_FOR_EACH_SUCC (e, &graph->cfg, test)
    if (sp_n_preds (&graph->cfg, graph->cfg.edges[e].dest) == 1
        && sp_block_has_store_p (graph, graph->cfg.edges[e].dest))
      return sp_block_has_store_p (graph, test);
  return false;
}

/* Return the misprediction rate that the branch in BLOCK must reach.  */
static double
get_min_miss_rate (const struct sp_cfg *cfg, int block)
{
  int loop = cfg->block_info[block].loop;

  if (loop != SP_NONE
      && cfg->block_info[loop].loop_size <= sp_params.ifcvt_small_loop_blocks)
    return sp_params.ifcvt_small_loop_min_miss_rate;
  return sp_params.ifcvt_min_miss_rate;
}

bool
sp_unpredictable_branch_p (const struct sp_graph *graph,
                           const struct sp_function_profile *profile,
                           int block)
{
  double miss_rate = profile->miss_rate[block];
  struct sp_ifcvt_region region;

  if (miss_rate < get_min_miss_rate (&graph->cfg, block)
      || sp_get_block_hotness (profile, block) < 1)
    return false;

  bool has_region = sp_find_ifcvt_region (graph, block, &region)
                    || sp_find_split_loop_region (graph, block, &region);
  if (miss_rate < sp_params.ifcvt_strict_min_miss_rate
      && ((has_region && region.n_branches > 1)
          || may_overwrite_store_p (graph, block)))
    return false;

  /* Inlining and later optimizations may still create a region.  */
  if (!has_region)
    return miss_rate >= sp_params.ifcvt_min_miss_rate;

  int cost = compute_region_cost (graph, &region);
  return miss_rate * sp_params.ifcvt_miss_cost
         >= SP_MIN (cost, sp_params.ifcvt_early_cost_cap);
}

/* Check that no store in REGION would wait too long for its predicated
   address.  */
static struct sp_failure_reason
check_store_latency (const struct sp_graph *graph,
                     const struct sp_ifcvt_region *region)
{
  bool has_store = false;

  for (int i = 0; i < region->n_arms; i++)
    has_store |= sp_block_has_store_p (graph, region->arms[i]);
  if (!has_store)
    return sp_accept ();

  int latency = sp_compute_condition_latency (graph, region->test);
  if (latency > sp_params.ifcvt_max_store_latency)
    return sp_reject_by_limit ("a store address would be delayed",
                               "condition latency", latency,
                               sp_params.ifcvt_max_store_latency);
  return sp_accept ();
}

/* Whether REGION only computes the minimum or maximum of two floating-point
   variables.  */
static bool
float_min_max_p (const struct sp_graph *graph,
                 const struct sp_ifcvt_region *region)
{
  const struct sp_stmt *branch = sp_get_last_stmt (graph, region->test);
  const struct sp_operand *operands = sp_get_operand (graph, branch, 0);
  int lhs = sp_get_value_index (graph, &operands[0]);
  int rhs = sp_get_value_index (graph, &operands[1]);

  if (operands[0].type != SP_TYPE_FLOAT || lhs == SP_NONE || rhs == SP_NONE
      || (branch->detail != SP_LESS && branch->detail != SP_GREATER)
      || region->size + region->n_accesses > 0 || region->n_branches > 1
      || sp_n_preds (&graph->cfg, region->join) != 2)
    return false;
  SP_FOR_EACH_STMT (stmt, graph, region->join)
    for (int i = 0; stmt->opcode == SP_OP_PHI && i < stmt->n_operands; i++)
      {
        int value
            = sp_get_value_index (graph, sp_get_operand (graph, stmt, i));

        if (value != lhs && value != rhs)
          return false;
      }
  return true;
}

struct sp_failure_reason
sp_check_unpredictable_branch (const struct sp_graph *graph,
                               const struct sp_function_profile *profile,
                               int test, const char *input_flags)
{
  struct sp_ifcvt_region region;

  if (!sp_find_ifcvt_region (graph, test, &region))
    return sp_reject ("its arms do not form a region that can be speculated");

  int cost = compute_region_cost (graph, &region);
  double max_cost = sp_params.ifcvt_max_cost;
  if (profile->miss_rate[test] > 0)
    max_cost = SP_MIN (max_cost,
                       profile->miss_rate[test] * sp_params.ifcvt_miss_cost);
  if (cost > max_cost)
    return sp_reject_by_limit ("not profitable", "cost", cost, max_cost);
  if (region.n_float_operations > 0
      && region.n_branches > sp_params.ifcvt_max_float_branches)
    return sp_reject_by_limit (
        "its floating-point operands would wait for too many conditions",
        "branch count", region.n_branches, sp_params.ifcvt_max_float_branches);
  if (float_min_max_p (graph, &region))
    return sp_reject ("GCC uses a floating-point min or max instruction");

  struct sp_failure_reason failure = check_store_latency (graph, &region);
  if (sp_failed_p (failure))
    return failure;
  return sp_check_selected_addresses (graph, profile, &region, input_flags);
}
