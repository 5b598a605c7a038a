/* Optimal probe placement (Knuth and Stevenson, 1973; Ball and Larus, 1994).

   Flow is conserved in the network of flow-network.h, so the counts of the
   arcs of a spanning tree follow from those of the other arcs.  Kruskal's
   algorithm builds the spanning tree of maximum probe cost, and the remaining
   arcs get probes.  O(E log E).

   Arcs that cannot hold a probe enter the tree first.  If they form a cycle,
   the arc that closes it is assumed to have count 0.  Its flow is then
   attributed to the rest of that cycle, and no normal edge's count
   changes.  */

#include "instrument/probe-placement.h"

#include "instrument/flow-network.h"
#include "ir/library-calls.h"
#include "ir/analysis/frequency.h"
#include "ir/analysis/ifcvt-candidates.h"
#include "support/memory.h"

#include <stdlib.h>

/* A probe on a critical edge needs a block and a jump of its own.  */
static const double critical_edge_cost_factor = 1.5;

enum
{
  INNERMOST_ITERATIONS_PER_TICK = 128
};

/* Return true if control may leave BLOCK of GRAPH without using an edge.  */
static bool
has_abnormal_exit_p (const struct sp_graph *graph, int block)
{
  SP_FOR_EACH_STMT (stmt, graph, block)
    if (stmt->flags & SP_STMT_MAY_EXIT_ABNORMALLY)
      return true;
  SP_FOR_EACH_SUCC (e, &graph->cfg, block)
    if (sp_normal_edge_p (&graph->cfg.edges[e]))
      return false;

  /* A computed goto conserves flow; a block without successors and the
     abnormal dispatcher for longjmp do not.  */
  const struct sp_stmt *last = sp_get_last_stmt (graph, block);
  return !last || last->opcode != SP_OP_JUMP
         || sp_n_succs (&graph->cfg, block) == 0
         || graph->cfg.edges[graph->cfg.first_succ[block]].kind
                == SP_EDGE_THROW;
}

/* Set the probe costs in NETWORK from the frequencies that the edge
   probabilities in PROBABILITY imply for GRAPH.  */
static void
set_probe_costs (struct sp_flow_network *network, const struct sp_graph *graph,
                 const double *probability)
{
  const struct sp_cfg *cfg = &graph->cfg;
  double *frequency = sp_propagate_frequencies (cfg, probability, nullptr);

  for (int e = 0; e < cfg->n_edges; e++)
    {
      const struct sp_edge *edge = &cfg->edges[e];
      bool is_critical = sp_n_succs (cfg, edge->src) > 1
                         && sp_n_preds (cfg, edge->dest) > 1;

      network->arcs[e].probe_cost
          = frequency[edge->src] * probability[e]
            * (is_critical ? critical_edge_cost_factor : 1);
    }
  for (int b = 0; b < cfg->n_blocks; b++)
    {
      struct sp_network_arc *arc = &network->arcs[cfg->n_edges + b];

      arc->probe_cost = frequency[b];
      if (graph->blocks[b].flags & SP_BLOCK_NO_PROBE)
        arc->can_hold_probe = false;
    }
  free (frequency);
}

/* Order arcs for insertion into the spanning tree: those that cannot hold a
   probe first, then by decreasing cost.  */
static int
compare_arcs (const void *first, const void *second)
{
  const struct sp_network_arc *a = first, *b = second;
  int order = SP_COMPARE (a->can_hold_probe, b->can_hold_probe);

  if (order == 0)
    order = SP_COMPARE (b->probe_cost, a->probe_cost);
  return order ? order : SP_COMPARE (b->index, a->index);
}

/* Give PROBES a histogram for each call of GRAPH whose length is profiled.  */
static void
place_length_probes (struct sp_probes *probes, const struct sp_graph *graph)
{
  int n_sites;
  struct sp_length_site *sites = sp_list_length_sites (graph, &n_sites);

  for (int i = 0; i < n_sites; i++)
    *SP_APPEND (probes->histograms, probes->n_histograms)
        = (struct sp_value_probe){ sites[i].stmt, sites[i].block,
                                   sites[i].site };
  free (sites);
}

struct sp_probes
sp_place_probes (const struct sp_graph *graph, const double *probability)
{
  const struct sp_cfg *cfg = &graph->cfg;
  struct sp_probes probes = {};

  for (int b = SP_EXIT + 1; b < cfg->n_blocks; b++)
    if (has_abnormal_exit_p (graph, b))
      *SP_APPEND (probes.abnormal_exits, probes.n_abnormal_exits) = b;
  place_length_probes (&probes, graph);

  struct sp_flow_network network = sp_build_flow_network (cfg, &probes);

  set_probe_costs (&network, graph, probability);
  qsort (network.arcs, network.n_arcs, sizeof *network.arcs, compare_arcs);
  for (int i = 0; i < network.n_arcs; i++)
    {
      const struct sp_network_arc *arc = &network.arcs[i];

      if (!sp_add_to_spanning_tree (&network, arc) && arc->can_hold_probe)
        *SP_APPEND (probes.flow_probes, probes.n_flow_probes)
            = arc->index < cfg->n_edges
                  ? (struct sp_flow_probe){ arc->index, SP_NONE }
                  : (struct sp_flow_probe){ SP_NONE,
                                            arc->index - cfg->n_edges };
    }
  sp_flow_network_free (&network);
  return probes;
}

void
sp_place_indirect_call_probes (struct sp_probes *probes,
                               const struct sp_graph *graph)
{
  for (int b = SP_EXIT + 1; b < graph->cfg.n_blocks; b++)
    {
      int site = 0;

      SP_FOR_EACH_STMT (stmt, graph, b)
        if (sp_indirect_call_p (stmt))
          *SP_APPEND (probes->indirect_calls, probes->n_indirect_calls)
              = (struct sp_value_probe){ (int)(stmt - graph->stmts), b,
                                         site++ };
    }
}

/* Return an edge of GRAPH that has the same count as PROBE and may leave a
   branch: the probe's own edge, or the only incoming edge of its block. Return
   SP_NONE if there is none.  */
static int
find_equivalent_edge (const struct sp_graph *graph,
                      const struct sp_flow_probe *probe)
{
  const struct sp_cfg *cfg = &graph->cfg;
  int e = probe->edge, block = e == SP_NONE ? probe->block : cfg->edges[e].src;

  if (e != SP_NONE && sp_n_succs (cfg, block) > 1)
    return e;
  return sp_n_preds (cfg, block) == 1 && !has_abnormal_exit_p (graph, block)
             ? cfg->preds[cfg->first_pred[block]]
             : SP_NONE;
}

int *
sp_find_equivalent_ifcvt_edges (const struct sp_probes *probes,
                                const struct sp_graph *graph)
{
  const struct sp_cfg *cfg = &graph->cfg;
  char *roles = sp_find_ifcvt_candidates (graph, SP_AFTER_LOOPS);
  int *edges = SP_NEW (int, probes->n_flow_probes);

  for (int i = 0; i < probes->n_flow_probes; i++)
    {
      int e = find_equivalent_edge (graph, &probes->flow_probes[i]);
      bool leaves_candidate = e != SP_NONE
                              && sp_branch_p (cfg, cfg->edges[e].src)
                              && (roles[cfg->edges[e].src] & SP_IFCVT_TEST);

      edges[i] = leaves_candidate ? e : SP_NONE;
    }
  free (roles);
  return edges;
}

/* A loop with an inner loop ticks in every iteration, so an innermost loop
   inside it need not.  An innermost loop at the top level ticks only if it has
   more than one path; otherwise the ticks of the calls suffice.  */
int
sp_get_iterations_per_tick (const struct sp_cfg *cfg, int header)
{
  int n_blocks, n_branches = 0;
  const int *blocks = sp_get_region_blocks (cfg, header, &n_blocks);

  for (int i = 0; i < n_blocks; i++)
    {
      if (cfg->block_info[blocks[i]].loop != header)
        return 1;
      n_branches += sp_branch_or_switch_p (cfg, blocks[i]);
    }
  return cfg->block_info[header].depth == 1 && n_branches > 1
             ? INNERMOST_ITERATIONS_PER_TICK
             : 0;
}
