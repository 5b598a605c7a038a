/* Reconstruction of all edge counts from those of the probes (Knuth and
   Stevenson, 1973; Ball and Larus, 1994).

   The arcs without a probe form a spanning tree of the network in
   flow-network.h.  At a leaf of the tree, conservation of flow determines the
   count of the one unknown arc; removing that arc exposes further leaves.
   Apart from union-find, this takes linear time.  */

#include "instrument/count-reconstruction.h"

#include "instrument/flow-network.h"
#include "support/memory.h"

#include <stdlib.h>

/* The state of a node during reconstruction.  Arithmetic is modulo 2^64,
   because the arc of an abnormal exit may carry flow in either direction.  */
struct node_state
{
  uint64_t excess; /* Known inflow minus known outflow.  */
  int n_unknown_arcs;
  int unknown_arc_xor; /* The exclusive or of the unknown arcs' indexes.  */
};

/* Store COUNT for ARC in ARC_COUNTS, and update the excess of its NODES.  */
static void
set_arc_count (struct node_state *nodes, const struct sp_network_arc *arc,
               uint64_t *arc_counts, uint64_t count)
{
  arc_counts[arc->index] = count;
  nodes[arc->from].excess -= count;
  nodes[arc->to].excess += count;
}

/* Add ARC to the unknown arcs of its NODES if DELTA is 1, or remove it if
   DELTA is -1.  */
static void
update_unknown_arcs (struct node_state *nodes,
                     const struct sp_network_arc *arc, int delta)
{
  nodes[arc->from].n_unknown_arcs += delta;
  nodes[arc->from].unknown_arc_xor ^= arc->index;
  nodes[arc->to].n_unknown_arcs += delta;
  nodes[arc->to].unknown_arc_xor ^= arc->index;
}

/* Return a new array of the counts of the network arcs of CFG, given the
   COUNTERS of PROBES.  It starts with the counts of the edges.  */
static uint64_t *
solve_arc_counts (const struct sp_cfg *cfg, const struct sp_probes *probes,
                  const int64_t *counters)
{
  struct sp_flow_network network = sp_build_flow_network (cfg, probes);
  struct node_state *nodes = SP_NEW (struct node_state, network.n_nodes);
  uint64_t *arc_counts = SP_NEW (uint64_t, network.n_arcs);
  bool *has_probe = SP_NEW (bool, network.n_arcs);

  for (int i = 0; i < probes->n_flow_probes; i++)
    {
      const struct sp_flow_probe *probe = &probes->flow_probes[i];
      int arc
          = probe->edge != SP_NONE ? probe->edge : cfg->n_edges + probe->block;

      has_probe[arc] = true;
      set_arc_count (nodes, &network.arcs[arc], arc_counts, counters[i]);
    }

  /* In reverse order, so that the arc that closes a cycle is an abnormal
     edge.  */
  for (int arc = network.n_arcs - 1; arc >= 0; arc--)
    if (!has_probe[arc]
        && sp_add_to_spanning_tree (&network, &network.arcs[arc]))
      update_unknown_arcs (nodes, &network.arcs[arc], 1);

  for (int start = SP_EXTERNAL_NODE + 1; start < network.n_nodes; start++)
    for (int leaf = start;
         leaf != SP_EXTERNAL_NODE && nodes[leaf].n_unknown_arcs == 1;)
      {
        const struct sp_network_arc *arc
            = &network.arcs[nodes[leaf].unknown_arc_xor];
        bool is_outgoing = arc->from == leaf;

        set_arc_count (nodes, arc, arc_counts,
                       is_outgoing ? nodes[leaf].excess : -nodes[leaf].excess);
        update_unknown_arcs (nodes, arc, -1);
        leaf = is_outgoing ? arc->to : arc->from;
      }
  free (has_probe);
  free (nodes);
  sp_flow_network_free (&network);
  return arc_counts;
}

/* Return the normal forward edge into BLOCK of RECORD that has the largest
   count, or SP_NONE.  */
static int
find_hottest_forward_pred (const struct sp_record *record, int block)
{
  const struct sp_cfg *cfg = &record->cfg;
  int best = SP_NONE;

  SP_FOR_EACH_PRED (e, cfg, block)
    if (sp_normal_edge_p (&cfg->edges[e])
        && cfg->block_info[cfg->edges[e].src].rank != SP_NONE
        && !sp_retreating_edge_p (cfg, e)
        && (best == SP_NONE
            || record->edges[e].weight > record->edges[best].weight))
      best = e;
  return best;
}

/* Give every executed block of RECORD a path of nonzero counts from the entry.
   A call that is killed or sampled in its own code has passed only some of its
   probes.  If it was the first call, executed code would otherwise appear
   unreachable, and the function never called.  */
static void
connect_executed_blocks (struct sp_record *record)
{
  struct sp_cfg *cfg = &record->cfg;

  sp_cfg_analyze (cfg);
  for (int rank = cfg->n_reachable - 1; rank > 0; rank--)
    {
      int block = cfg->order[rank];
      int best_pred = find_hottest_forward_pred (record, block);
      bool is_entered = false;

      SP_FOR_EACH_PRED (e, cfg, block)
        is_entered
            |= !sp_normal_edge_p (&cfg->edges[e])
               || (record->edges[e].weight > 0 && !sp_back_edge_p (cfg, e));
      if (!is_entered && best_pred != SP_NONE
          && sp_sum_outgoing_weights (record, block) > 0)
        record->edges[best_pred].weight = 1;
    }
}

int64_t
sp_reconstruct_counts (struct sp_record *record,
                       const struct sp_probes *probes, const int64_t *counters)
{
  const struct sp_cfg *cfg = &record->cfg;
  uint64_t *arc_counts = solve_arc_counts (cfg, probes, counters);
  int64_t inconsistency = 0;

  /* Races between threads, and fatal signals, can make a count negative.  */
  for (int e = 0; e < cfg->n_edges; e++)
    {
      record->edges[e].weight = SP_MAX ((int64_t)arc_counts[e], 0);
      if (sp_normal_edge_p (&cfg->edges[e]))
        inconsistency = SP_MAX (inconsistency, (int64_t)-arc_counts[e]);
    }
  free (arc_counts);
  connect_executed_blocks (record);
  return inconsistency;
}

/* Append to RECORD the nonzero COUNTERS of the histogram PROBE.  */
static void
add_histogram (struct sp_record *record, const struct sp_value_probe *probe,
               const int64_t *counters)
{
  const int last = SP_COUNTERS_PER_HISTOGRAM - 1;

  for (int i = 0; i <= last; i++)
    if (counters[i] > 0)
      *SP_APPEND (record->values, record->n_values) = (struct sp_value_count){
        probe->block, probe->site, i < last ? i : SP_OTHER_VALUES, counters[i]
      };
}

/* Append to RECORD the history statistics in COUNTERS of the branch in BLOCK,
   if any outcome was observed.  */
static void
add_branch_statistics (struct sp_record *record, int block,
                       const int64_t *counters)
{
  if (counters[SP_BRANCH_OBSERVATIONS] <= 0)
    return;
  for (int i = 0; i < SP_N_BRANCH_STATISTICS; i++)
    *SP_APPEND (record->values, record->n_values)
        = (struct sp_value_count){ block, SP_BRANCH_SITE, i, counters[i] };
}

void
sp_add_value_counters (struct sp_record *record,
                       const struct sp_probes *probes, const int64_t *counters)
{
  for (int i = 0; i < probes->n_histograms; i++)
    add_histogram (record, &probes->histograms[i],
                   counters + sp_get_histogram_offset (probes, i));
  for (int i = 0; i < probes->n_history_blocks; i++)
    add_branch_statistics (record, probes->history_blocks[i],
                           counters
                               + sp_get_branch_history_offset (probes, i));
}
