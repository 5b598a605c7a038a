/* Planning of function cloning by calling context.

   A clone is identified by a short call chain, and a context runs in the clone
   of its longest innermost subchain that has one.  If a chain has a clone, so
   does that chain without its innermost call.  Each call therefore has exactly
   one correct target in each copy of its caller.

   The contexts of a function are split top-down, by their innermost call
   first, as in the induction of a decision tree.  The gain of a split is the
   reduction in the Gini impurity of the function's branches, which is
   n (1 - sum p^2) for a branch that is executed n times with the probabilities
   p.  It approximates the number of executions for which block placement,
   inlining and folding can then follow the right edge.  */

#include "optimize/ipa/context-clones.h"

#include "ir/function-profile.h"
#include "optimize/growth-budget.h"
#include "optimize/params.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

struct planner
{
  const struct sp_call_graph *call_graph;
  struct sp_clone_plan plan;
  double hot_threshold;
  int growth;

  /* The instructions and the clones that may still be added.  */
  long budget, max_clones;

  /* Indexed by function: see compute_private_callee_sizes.  */
  long *private_callee_sizes;
};

/* A calling context, truncated to the calls in the call graph.  */
struct context
{
  struct sp_call_chain chain;
  const int64_t *counts; /* Indexed by edge.  */
};

/* Return the index of the accepted clone for exactly CHAIN, or SP_NONE.  */
static int
find_exact_clone (const struct sp_clone_plan *plan, struct sp_call_chain chain)
{
  for (int i = 0; i < plan->n_clones; i++)
    if (!sp_failed_p (plan->clones[i].failure)
        && sp_compare_call_chains (&plan->clones[i].chain, &chain) == 0)
      return i;
  return SP_NONE;
}

static bool
has_clone_p (const struct sp_clone_plan *plan, struct sp_call_chain chain)
{
  return find_exact_clone (plan, chain) != SP_NONE;
}

int
sp_find_context_clone (const struct sp_clone_plan *plan,
                       struct sp_call_chain chain)
{
  int clone = SP_NONE;

  for (; clone == SP_NONE && chain.length > 0; chain.length--)
    clone = find_exact_clone (plan, chain);
  return clone;
}

int
sp_find_callee_clone (const struct sp_clone_plan *plan, int caller, int call)
{
  struct sp_call_chain chain = { { call }, 1 };

  while (caller != SP_NONE && chain.length < SP_MAX_CALL_CHAIN_LENGTH
         && chain.length <= plan->clones[caller].chain.length)
    {
      chain.calls[chain.length]
          = plan->clones[caller].chain.calls[chain.length - 1];
      chain.length++;
    }
  return sp_find_context_clone (plan, chain);
}

static struct sp_call_chain
drop_innermost_call (struct sp_call_chain chain)
{
  memmove (chain.calls, chain.calls + 1, --chain.length * sizeof *chain.calls);
  return chain;
}

/* Return the size of the function of RECORD.  The block sizes come from a
   file, so they are clamped.  */
static int
get_record_size (const struct sp_record *record)
{
  const int max_block_size = 1000000;
  int size = 0;

  for (int b = 0; b < record->cfg.n_blocks; b++)
    size += SP_CLAMP (record->blocks[b].size, 0, max_block_size);
  return size;
}

/* Return a new array with, for each function, the total size of its private
   callees: those that it reaches through functions with one call site.  A
   clone gives them a second caller, so they are either duplicated or no longer
   inlined.  Most of their code is not hot and loses little by being called, so
   a clone is charged only a fraction of their size.  */
static long *
compute_private_callee_sizes (const struct sp_call_graph *call_graph)
{
  long *sizes = SP_NEW (long, call_graph->n_functions);
  const struct sp_call_graph_edge **single_call
      = SP_NEW (const struct sp_call_graph_edge *, call_graph->n_functions);

  for (int i = 0; i < call_graph->n_calls; i++)
    if (call_graph->functions[call_graph->calls[i].callee].called_once)
      single_call[call_graph->calls[i].callee] = &call_graph->calls[i];
  for (int f = 0; f < call_graph->n_functions; f++)
    {
      const struct sp_call_graph_edge *call = single_call[f];

      for (int depth = 0; call && depth < SP_MAX_CALL_CHAIN_LENGTH;
           depth++, call = single_call[call->caller])
        sizes[call->caller]
            += get_record_size (call_graph->functions[f].record);
    }
  free (single_call);
  return sizes;
}

/* Return the Gini impurity of the branches and switches of RECORD under the
   edge counts COUNTS.  */
static double
compute_impurity (const struct sp_record *record, const double *counts)
{
  double impurity = 0;

  for (int b = 0; b < record->cfg.n_blocks; b++)
    {
      double sum = 0, sum_of_squares = 0;

      SP_FOR_EACH_SUCC (e, &record->cfg, b)
        {
          sum += counts[e];
          sum_of_squares += counts[e] * counts[e];
        }
      if (sum > 0 && sp_branch_or_switch_p (&record->cfg, b))
        impurity += sum - sum_of_squares / sum;
    }
  return impurity;
}

/* Return the gain of splitting the edge counts PART from the edge counts TOTAL
   of RECORD, or 0 if it is negligible.  Set REMAINDER to TOTAL - PART.  */
static double
compute_split_gain (const struct sp_record *record, const double *total,
                    const double *part, double *remainder)
{
  /* The instructions executed in blocks that both copies use.  */
  double shared_cost = 0;

  for (int e = 0; e < record->cfg.n_edges; e++)
    {
      remainder[e] = SP_MAX (total[e] - part[e], 0);
      shared_cost += SP_MIN (part[e], remainder[e])
                     * record->blocks[record->cfg.edges[e].dest].size;
    }

  double gain = compute_impurity (record, total)
                - compute_impurity (record, part)
                - compute_impurity (record, remainder);
  return gain >= sp_params.context_clone_min_relative_gain * shared_cost ? gain
                                                                         : 0;
}

/* Return the size that a clone of FUNCTION itself is charged.  */
static int
get_clone_size (const struct sp_call_graph_node *function)
{
  int size = get_record_size (function->record);

  return function->inlinable && size <= sp_params.context_clone_inlined_size
             ? size / sp_params.context_clone_inlined_size_divisor
             : size;
}

/* Check whether the clone for CHAIN and its intermediate clones are possible
   and profitable for GAIN, which is in units of the hot threshold.  If so,
   charge them to the budget.  */
static struct sp_failure_reason
charge_clone (struct planner *planner, struct sp_call_chain chain, double gain)
{
  double max_size = sp_get_size_limit_for_gain (gain, planner->growth);
  long size = 0, callee_size = 0;
  int n_clones = 0;

  for (; chain.length > 0 && !has_clone_p (&planner->plan, chain);
       chain = drop_innermost_call (chain), n_clones++)
    {
      int index = sp_get_chain_callee (planner->call_graph, &chain);
      const struct sp_call_graph_node *function
          = &planner->call_graph->functions[index];

      if (function->failure_message)
        return sp_reject (function->failure_message);
      size += get_clone_size (function);
      callee_size = SP_MAX (callee_size, planner->private_callee_sizes[index]);
    }
  size += callee_size / sp_params.context_clone_callee_size_divisor;
  if ((double)size > max_size)
    return sp_reject_by_limit ("not profitable", "size", (double)size,
                               max_size);
  if (size > planner->budget)
    return sp_reject_over_budget (size, planner->budget);
  if (n_clones > planner->max_clones)
    return sp_reject_by_limit ("limit= reached", "clone count", n_clones,
                               (double)planner->max_clones);
  planner->budget -= size;
  planner->max_clones -= n_clones;
  return sp_accept ();
}

/* Consider a clone for CHAIN, which has GAIN, and return true if CHAIN has one
   afterwards.  */
static bool
try_add_clone (struct planner *planner, struct sp_call_chain chain,
               double gain)
{
  struct sp_clone_plan *plan = &planner->plan;

  if (has_clone_p (plan, chain))
    return true;
  if (gain < planner->hot_threshold
      || plan->n_clones >= sp_params.context_clone_max_candidates)
    return false;

  struct sp_failure_reason failure
      = charge_clone (planner, chain, gain / planner->hot_threshold);
  for (bool is_intermediate = false;
       chain.length > 0 && !has_clone_p (plan, chain);
       chain = drop_innermost_call (chain), is_intermediate = true)
    {
      *SP_APPEND (plan->clones, plan->n_clones) = (struct sp_context_clone){
        .chain = chain, .failure = failure, .is_intermediate = is_intermediate
      };
      if (sp_failed_p (failure))
        return false;
    }
  return true;
}

/* Split the sorted CONTEXTS of RECORD, which have their innermost DEPTH calls
   in common, by the next call.  They run in a copy of the function with the
   edge counts TOTAL, from which the counts of new clones are subtracted.  The
   recursion depth is at most SP_MAX_CALL_CHAIN_LENGTH.  */
static void
/* NOLINTNEXTLINE(misc-no-recursion) */
split_contexts (struct planner *planner, const struct sp_record *record,
                const struct context *contexts, int n_contexts, int depth,
                double *total)
{
  int n_edges = record->cfg.n_edges;
  double *part = SP_NEW (double, n_edges);
  double *remainder = SP_NEW (double, n_edges);

  for (int first = 0, end; first < n_contexts; first = end)
    {
      struct sp_call_chain chain = contexts[first].chain;

      end = first + 1;
      if (chain.length <= depth)
        continue;
      chain.length = depth + 1;
      while (end < n_contexts
             && contexts[end].chain.calls[depth] == chain.calls[depth])
        end++;
      memset (part, 0, n_edges * sizeof *part);
      for (int i = first; i < end; i++)
        for (int e = 0; e < n_edges; e++)
          part[e] += (double)contexts[i].counts[e];

      bool cloned = try_add_clone (
          planner, chain, compute_split_gain (record, total, part, remainder));
      if (cloned)
        memcpy (total, remainder, n_edges * sizeof *total);
      split_contexts (planner, record, contexts + first, end - first,
                      depth + 1, cloned ? part : total);
    }
  free (part);
  free (remainder);
}

static int
compare_contexts (const void *first, const void *second)
{
  const struct context *a = first, *b = second;

  return sp_compare_call_chains (&a->chain, &b->chain);
}

/* Plan the clones of the function with index FUNCTION.  */
static void
plan_function_clones (struct planner *planner, int function)
{
  struct sp_record *record = planner->call_graph->functions[function].record;
  struct context *contexts = SP_NEW (struct context, record->n_contexts);
  double *counts = sp_compute_edge_flow (record, false);

  for (int i = 0; i < record->n_contexts; i++)
    {
      contexts[i].chain = sp_parse_call_chain (planner->call_graph, function,
                                               record->contexts[i].callers);
      contexts[i].counts = record->contexts[i].counts;
    }
  qsort (contexts, record->n_contexts, sizeof *contexts, compare_contexts);
  split_contexts (planner, record, contexts, record->n_contexts, 0, counts);
  free (counts);
  free (contexts);
}

struct sp_clone_plan
sp_plan_context_clones (const struct sp_call_graph *call_graph,
                        double hot_threshold, int growth, long max_clones)
{
  long unit_size = 0;

  for (int f = 0; f < call_graph->n_functions; f++)
    unit_size += get_record_size (call_graph->functions[f].record);

  struct planner planner = {
    .call_graph = call_graph,
    .hot_threshold = hot_threshold,
    .growth = growth,
    .budget
    = SP_MAX (unit_size, sp_params.context_clone_min_unit_size) * growth / 100,
    .max_clones = max_clones,
    .private_callee_sizes = compute_private_callee_sizes (call_graph),
  };
  for (int f = 0; f < call_graph->n_functions; f++)
    plan_function_clones (&planner, f);
  free (planner.private_callee_sizes);
  return planner.plan;
}
