/* Build the weighted call graph of a profile's frequent functions, and order
   them by call-chain clustering.  A direct call has the count of its block,
   and an indirect one the counts of its targets.  */

#include "profile/order/call-graph.h"

#include "profile/order/call-chains.h"
#include "profile/order/function-index.h"
#include "support/memory.h"

#include <math.h>
#include <stdlib.h>

/* A function is ordered if one of its edges has this hotness.  Many functions
   that are not hot still share the instruction TLB with those that are.  */
static const double min_hotness = 1.0 / 64;

struct function_node
{
  double scale; /* Converts its counts to executions.  */

  /* The calls from the function that is being visited, and the index of that
     function plus 1.  */
  double n_calls;
  int visitor;
};

struct call_graph
{
  struct sp_function_index index;
  struct function_node *functions; /* Indexed by position in INDEX.  */
  struct sp_chain_node *nodes;     /* Indexed likewise.  */
};

/* Return the value of COUNT, which may be wide.  */
static double
convert_count (int64_t count)
{
  int bits = sp_count_excess_bits (count);

  return ldexp ((double)sp_shift_count (count, bits), bits);
}

static double
get_max_weight (const struct sp_record *record)
{
  double max_weight = 0;

  for (int e = 0; e < record->cfg.n_edges; e++)
    max_weight = SP_MAX (max_weight, convert_count (record->edges[e].weight));
  return max_weight;
}

/* Return how often the most frequent edge of RECORD executed.  */
static double
get_max_count (const struct sp_record *record)
{
  double max_weight = get_max_weight (record);

  return record->from_tests && max_weight > 0
             ? convert_count (record->tests.max_count)
             : max_weight;
}

/* Add COUNT calls from CALLER to the function with NAME_HASH, which is
   preferably that of UNIT.  */
static void
add_calls (struct call_graph *graph, int caller, int name_hash,
           const char *unit, double count)
{
  int callee = sp_find_callee (&graph->index, name_hash, unit);

  if (callee == SP_NONE || callee == caller)
    return;

  struct function_node *function = &graph->functions[callee];
  struct sp_chain_node *node = &graph->nodes[callee];
  const struct sp_record *record = graph->index.functions[callee].record;
  double n_entries = convert_count (record->edges[0].weight) * function->scale;

  if (function->visitor != caller + 1)
    function->n_calls = 0;
  function->visitor = caller + 1;
  function->n_calls += count;

  double fraction = function->n_calls / SP_MAX (n_entries, 1);
  if (fraction > node->caller_fraction)
    {
      node->caller = caller;
      node->caller_fraction = fraction;
    }
}

/* Set the weight and the size of the function INDEX, and add its calls.  */
static void
visit_function (struct call_graph *graph, int index)
{
  const struct sp_record *record = graph->index.functions[index].record;
  struct sp_chain_node *node = &graph->nodes[index];
  double scale = graph->functions[index].scale;
  double *counts = SP_NEW (double, record->cfg.n_blocks);

  for (int e = 0; e < record->cfg.n_edges; e++)
    counts[record->cfg.edges[e].dest]
        += convert_count (record->edges[e].weight) * scale;
  for (int b = 0; b < record->cfg.n_blocks; b++)
    if (counts[b] > 0)
      {
        int size = SP_MAX (record->blocks[b].size, 1);

        node->weight += counts[b] * size;
        node->size += size;
      }
  for (int i = 0; i < record->n_callees; i++)
    add_calls (graph, index, record->callees[i].name_hash,
               record->identity.unit, counts[record->callees[i].block]);
  for (int i = 0; i < record->n_targets; i++)
    add_calls (graph, index, sp_hash_callee_name (record->targets[i].name),
               record->targets[i].unit,
               convert_count (record->targets[i].count) * scale);
  free (counts);
}

/* Return the call graph of PROFILE's workloads or, if it has none, of its
   tests.  */
static struct call_graph
build_call_graph (const struct sp_profile *profile)
{
  struct call_graph graph = {};
  bool from_tests = profile->max_count == 0;
  int64_t max_count
      = from_tests ? profile->test_max_count : profile->max_count;
  int bits = sp_count_excess_bits (max_count);
  double min_count
      = min_hotness
        * ldexp (sp_get_hot_threshold (sp_shift_count (max_count, bits)),
                 bits);

  for (int i = 0; i < profile->n_records; i++)
    {
      const struct sp_record *record = &profile->records[i];
      double count = get_max_count (record);

      if (record->source == SP_SOURCE_COUNTED
          && record->from_tests == from_tests && count > 0
          && count >= min_count)
        sp_add_to_function_index (&graph.index, record);
    }
  sp_sort_function_index (&graph.index);
  graph.functions = SP_NEW (struct function_node, graph.index.n_functions);
  graph.nodes = SP_NEW (struct sp_chain_node, graph.index.n_functions);
  for (int i = 0; i < graph.index.n_functions; i++)
    {
      const struct sp_record *record = graph.index.functions[i].record;

      graph.functions[i].scale
          = get_max_count (record) / get_max_weight (record);
      graph.nodes[i].caller = SP_NONE;
    }
  for (int i = 0; i < graph.index.n_functions; i++)
    visit_function (&graph, i);
  return graph;
}

struct sp_function_order
sp_compute_function_order (const struct sp_profile *profile)
{
  if (!sp_has_call_graph_p (profile))
    return sp_copy_function_order (&profile->function_order);

  struct call_graph graph = build_call_graph (profile);
  int n_keys = graph.index.n_functions;
  int *keys = sp_cluster_call_chains (graph.nodes, n_keys);

  for (int i = 0; i < n_keys; i++)
    keys[i]
        = sp_get_order_key (&graph.index.functions[keys[i]].record->identity);
  free (graph.index.functions);
  free (graph.functions);
  free (graph.nodes);
  return (struct sp_function_order){ keys, n_keys };
}
