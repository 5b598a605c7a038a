/* Planning of dispatch threading (Bell, "Threaded Code", 1973; Ertl and Gregg,
   "The Structure and Performance of Efficient Interpreters", 2003).

   A case of an interpreter ends in a jump back to the dispatch code, which
   fetches the next opcode and jumps indirectly.  With its own copy of that
   code, the case saves a taken jump, and the processor predicts its indirect
   jump separately from those of the other cases.

   A breadth-first search backward from the indirect jumps finds a likely path
   from each block to one of them.  Every taken jump on such a path is a
   candidate.  Candidates are charged to the growth budget greedily, in order
   of decreasing benefit per instruction.  The time is O(E + V log V).  */

#include "optimize/layout/dispatch-threading.h"

#include "optimize/growth-budget.h"
#include "optimize/params.h"
#include "support/error.h"
#include "support/memory.h"

#include <stdlib.h>

/* The path from a block to an indirect jump, including both ends.  */
struct path
{
  int dispatch_block; /* The block with the indirect jump.  */
  int n_blocks;       /* 0 if there is no path.  */
  int size;
  double probability; /* That an execution follows the whole path.  */
};

struct planner
{
  const struct sp_graph *graph;
  const struct sp_function_profile *profile;
  struct sp_dispatch_plan plan;
  struct path *paths; /* Indexed by block.  */

  /* The blocks that have a path, in the order of the search.  */
  int *queue, queue_length;
};

/* Extend the path of BLOCK to each predecessor that has no path yet and whose
   edge to BLOCK has a probability above MIN_PROBABILITY.  */
static void
extend_path (struct planner *planner, int block, double min_probability)
{
  const struct sp_graph *graph = planner->graph;
  const struct sp_cfg *cfg = &graph->cfg;
  struct path path = planner->paths[block];

  if (path.size > sp_params.dispatch_max_path_size
      || (graph->blocks[block].flags & SP_BLOCK_NO_DUPLICATE))
    return;
  SP_FOR_EACH_PRED (e, cfg, block)
    {
      int src = cfg->edges[e].src;
      double probability = planner->profile->probability[e];

      if (src == SP_ENTRY || planner->paths[src].n_blocks > 0
          || !sp_normal_edge_p (&cfg->edges[e])
          || probability <= min_probability)
        continue;
      planner->paths[src]
          = (struct path){ path.dispatch_block, path.n_blocks + 1,
                           path.size + graph->blocks[src].size,
                           path.probability * probability };
      planner->plan.next_edge[src] = e;
      planner->queue[planner->queue_length++] = src;
    }
}

/* Find the paths of all blocks.  A path follows the more likely edge of a
   branch if it can.  */
static void
find_paths (struct planner *planner)
{
  const struct sp_graph *graph = planner->graph;

  for (int b = 0; b < graph->cfg.n_blocks; b++)
    {
      planner->plan.next_edge[b] = SP_NONE;
      if (!sp_switch_p (&graph->cfg, b))
        continue;
      planner->paths[b] = (struct path){ b, 1, graph->blocks[b].size, 1 };
      planner->queue[planner->queue_length++] = b;
    }
  for (int i = 0; i < planner->queue_length; i++)
    extend_path (planner, planner->queue[i], 0.5);
  for (int i = 0; i < planner->queue_length; i++)
    extend_path (planner, planner->queue[i],
                 sp_params.dispatch_min_unlikely_probability);
}

/* Return a new array, indexed by block, with the factor by which PROFILE may
   underestimate its frequency.  Predicted probabilities of a switch with many
   cases are unreliable, so each case is raised toward the uniform distribution
   as far as the confidence allows.  Dominated blocks inherit the factor.  */
static double *
compute_uncertainty_factors (const struct sp_cfg *cfg,
                             const struct sp_function_profile *profile)
{
  double *factors = SP_NEW (double, cfg->n_blocks);

  for (int i = 0; i < cfg->n_reachable; i++)
    {
      int b = cfg->order[i], dominator = cfg->block_info[b].dominator;

      factors[b] = dominator == SP_NONE ? 1 : factors[dominator];
      SP_FOR_EACH_PRED (e, cfg, b)
        if (cfg->edges[e].src == dominator && sp_switch_p (cfg, dominator)
            && profile->probability[e] > 0)
          factors[b] = SP_MAX (1, (1 - profile->confidence[dominator])
                                      / sp_n_succs (cfg, dominator)
                                      / profile->probability[e]);
    }
  return factors;
}

/* Whether edge E is a taken jump in a loop, and can become a fallthrough
   without turning a more likely edge into a jump.  */
static bool
candidate_edge_p (const struct planner *planner, int e)
{
  const struct sp_cfg *cfg = &planner->graph->cfg;
  int src = cfg->edges[e].src;
  int dispatch_block = planner->paths[src].dispatch_block;

  return cfg->edges[e].dest != src + 1
         && planner->profile->probability[e] > 0.5
         && (cfg->irreducible
             || (cfg->block_info[src].depth > 0
                 && cfg->block_info[dispatch_block].depth > 0));
}

/* Check whether BENEFIT_PER_INSN justifies a copy of DISPATCH_BLOCK.  */
static struct sp_failure_reason
check_benefit (const struct sp_function_profile *profile, int dispatch_block,
               double benefit_per_insn)
{
  double min_benefit = sp_params.dispatch_min_fraction_per_insn
                       * profile->frequency[dispatch_block];
  double hotness = benefit_per_insn * profile->hotness;

  if (benefit_per_insn <= min_benefit)
    return sp_reject_by_limit ("not profitable", "frequency per instruction",
                               benefit_per_insn, min_benefit);
  if (profile->hotness > 0
      && hotness < sp_params.dispatch_min_hotness_per_insn)
    return sp_reject_by_limit ("not profitable", "hotness per instruction",
                               hotness,
                               sp_params.dispatch_min_hotness_per_insn);
  return sp_accept ();
}

/* Add the copy that replaces edge E, which has up to FREQUENCY executions per
   call.  */
static void
add_copy (struct planner *planner, int e, double frequency)
{
  struct path path = planner->paths[planner->graph->cfg.edges[e].dest];
  double benefit_per_insn = frequency * path.probability / path.size;

  *SP_APPEND (planner->plan.copies, planner->plan.n_copies)
      = (struct sp_dispatch_copy){
          .edge = e,
          .n_blocks = path.n_blocks,
          .size = path.size,
          .benefit_per_insn = benefit_per_insn,
          .failure = check_benefit (planner->profile, path.dispatch_block,
                                    benefit_per_insn),
        };
}

/* Order copies by decreasing benefit, then by edge index.  */
static int
compare_benefits (const void *first, const void *second)
{
  const struct sp_dispatch_copy *a = first, *b = second;
  int order = SP_COMPARE (b->benefit_per_insn, a->benefit_per_insn);

  return order ? order : SP_COMPARE (a->edge, b->edge);
}

/* Order copies by decreasing length, then by edge index.  A copy that starts
   on the path of another is shorter, so it is applied later.  */
static int
compare_lengths (const void *first, const void *second)
{
  const struct sp_dispatch_copy *a = first, *b = second;
  int order = SP_COMPARE (b->n_blocks, a->n_blocks);

  return order ? order : SP_COMPARE (a->edge, b->edge);
}

static void
sort_copies (struct sp_dispatch_plan *plan,
             int compare (const void *, const void *))
{
  if (plan->n_copies > 0)
    qsort (plan->copies, plan->n_copies, sizeof *plan->copies, compare);
}

long
sp_get_dispatch_budget (const struct sp_graph *graph, int growth)
{
  return sp_get_growth_budget (graph, sp_params.dispatch_size_allowance,
                               growth);
}

/* Reject the copies that exceed the budget of GROWTH percent, and those that
   would make an original block unreachable.  */
static void
apply_budget (struct planner *planner, int growth)
{
  const struct sp_cfg *cfg = &planner->graph->cfg;
  int *n_redirected = SP_NEW (int, cfg->n_blocks);
  long budget = sp_get_dispatch_budget (planner->graph, growth);

  sort_copies (&planner->plan, compare_benefits);
  for (int i = 0; i < planner->plan.n_copies; i++)
    {
      struct sp_dispatch_copy *copy = &planner->plan.copies[i];
      int dest = cfg->edges[copy->edge].dest;
      int size = copy->size
                 + sp_n_succs (cfg, planner->paths[dest].dispatch_block)
                       / sp_params.dispatch_edges_per_insn;

      SP_ASSERT (n_redirected[dest] < sp_n_preds (cfg, dest));
      if (sp_failed_p (copy->failure))
        continue;
      if (n_redirected[dest] + 1 == sp_n_preds (cfg, dest))
        copy->failure = sp_reject ("it is the last jump to the original");
      else if (size > budget)
        copy->failure = sp_reject_over_budget (size, budget);
      else
        {
          budget -= size;
          n_redirected[dest]++;
        }
    }
  free (n_redirected);
}

struct sp_dispatch_plan
sp_plan_dispatch (const struct sp_graph *graph,
                  const struct sp_function_profile *profile, int growth)
{
  const struct sp_cfg *cfg = &graph->cfg;
  struct planner planner = { .graph = graph,
                             .profile = profile,
                             .plan.next_edge = SP_NEW (int, cfg->n_blocks),
                             .paths = SP_NEW (struct path, cfg->n_blocks),
                             .queue = SP_NEW (int, cfg->n_blocks) };
  double *uncertainty = compute_uncertainty_factors (cfg, profile);

  find_paths (&planner);
  for (int b = 0; b < cfg->n_blocks; b++)
    {
      int e = planner.plan.next_edge[b];

      if (e != SP_NONE && candidate_edge_p (&planner, e))
        add_copy (&planner, e,
                  profile->frequency[b] * profile->probability[e]
                      * uncertainty[b]);
    }
  apply_budget (&planner, growth);
  sort_copies (&planner.plan, compare_lengths);

  free (uncertainty);
  free (planner.paths);
  free (planner.queue);
  return planner.plan;
}

void
sp_dispatch_plan_free (struct sp_dispatch_plan *plan)
{
  free (plan->copies);
  free (plan->next_edge);
}
