/* Distribution of a function's counts among its context clones.  The edge
   counts of each context move to the copy that it runs in.  Each copy is then
   smoothed toward the whole function, because other inputs may take edges that
   training took only in other contexts.  Value and call target counts are not
   recorded by context, so they are divided in proportion to block counts.  */

#include "optimize/ipa/clone-counts.h"

#include "optimize/params.h"
#include "profile/record.h"
#include "support/memory.h"

#include <stdlib.h>

/* Return the fraction of the executions of BLOCK in TOTAL that PART has.  */
static double
get_block_fraction (const struct sp_record *part,
                    const struct sp_record *total, int block)
{
  return sp_get_block_count (part, block)
         / SP_MAX (sp_get_block_count (total, block), 1);
}

/* Smooth the edge counts of PART toward those of TOTAL, and give it its
   fraction of the value and call target counts.  A part that has no counts,
   because its contexts were folded away, gets the probabilities of TOTAL.  */
static void
complete_record (struct sp_record *part, const struct sp_record *total)
{
  double smoothing = sp_params.context_clone_smoothing;

  sp_cfg_index (&part->cfg);

  double total_weight
      = sp_record_executed_p (part)
            ? smoothing * get_block_fraction (part, total, SP_ENTRY)
            : smoothing;
  for (int e = 0; e < part->cfg.n_edges; e++)
    part->edges[e].weight
        = (int64_t)((1 - smoothing) * (double)part->edges[e].weight
                    + total_weight * (double)total->edges[e].weight + 0.5);
  for (int i = 0; i < total->n_values; i++)
    {
      struct sp_value_count value = total->values[i];

      value.count = (int64_t)((double)value.count
                              * get_block_fraction (part, total, value.block));
      *SP_APPEND (part->values, part->n_values) = value;
    }
  for (int i = 0; i < total->n_targets; i++)
    {
      struct sp_target_count target = total->targets[i];

      target.count
          = (int64_t)((double)target.count
                      * get_block_fraction (part, total, target.block));
      sp_add_target (part, target);
    }
}

/* Add the edge counts of each context of the function with index FUNCTION to
   the clone in PLAN that it runs in, and set those of REMAINDER to the
   rest.  */
static void
move_context_counts (const struct sp_call_graph *call_graph,
                     struct sp_clone_plan *plan, int function,
                     struct sp_record *remainder)
{
  const struct sp_record *total = call_graph->functions[function].record;

  for (int e = 0; e < total->cfg.n_edges; e++)
    remainder->edges[e].weight = total->edges[e].weight;
  for (int i = 0; i < total->n_contexts; i++)
    {
      const struct sp_context *context = &total->contexts[i];
      int clone = sp_find_context_clone (
          plan, sp_parse_call_chain (call_graph, function, context->callers));

      for (int e = 0; clone != SP_NONE && e < total->cfg.n_edges; e++)
        {
          int64_t count
              = SP_MIN (context->counts[e], remainder->edges[e].weight);

          plan->clones[clone].record.edges[e].weight += count;
          remainder->edges[e].weight -= count;
        }
    }
}

static void
distribute_function_counts (const struct sp_call_graph *call_graph,
                            struct sp_clone_plan *plan, int function)
{
  struct sp_record *total = call_graph->functions[function].record;
  struct sp_context_clone *clones = plan->clones;
  int *indexes = nullptr, n_indexes = 0;

  for (int i = 0; i < plan->n_clones; i++)
    if (!sp_failed_p (clones[i].failure)
        && sp_get_chain_callee (call_graph, &clones[i].chain) == function)
      {
        clones[i].record = sp_record_copy_shape (total);
        *SP_APPEND (indexes, n_indexes) = i;
      }
  if (n_indexes == 0)
    return;

  struct sp_record remainder = sp_record_copy_shape (total);
  move_context_counts (call_graph, plan, function, &remainder);
  for (int i = 0; i < n_indexes; i++)
    complete_record (&clones[indexes[i]].record, total);
  complete_record (&remainder, total);
  sp_record_free (total);
  *total = remainder;
  free (indexes);
}

void
sp_distribute_clone_counts (const struct sp_call_graph *call_graph,
                            struct sp_clone_plan *plan)
{
  for (int f = 0; f < call_graph->n_functions; f++)
    distribute_function_counts (call_graph, plan, f);
}
