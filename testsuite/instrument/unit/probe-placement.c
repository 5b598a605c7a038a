/* The minimum number of probes determines every edge's count after random
   walks, some of which end inside a call.

   $ run_unit_test probe_placement  */

#include "testsuite/lib/unit.h"

#include "instrument/count-reconstruction.h"
#include "instrument/probe-placement.h"
#include "support/memory.h"

#include <stdlib.h>

struct execution_counts
{
  int64_t edges[3 * MAX_BLOCKS], blocks[MAX_BLOCKS];
};

/* Add to COUNTS a random walk from the entry of GRAPH to its exit, or to a
   call that does not return.  */
static void
simulate_call (const struct sp_graph *graph, struct execution_counts *counts)
{
  const struct sp_cfg *cfg = &graph->cfg;

  for (int b = SP_ENTRY; b != SP_EXIT;)
    {
      int e = cfg->first_succ[b] + random_below (sp_n_succs (cfg, b));

      counts->blocks[b]++;
      if (graph->blocks[b].n_stmts > 0 && random_below (8) == 0)
        {
          mark_case_relevant ();
          return;
        }
      counts->edges[e]++;
      b = cfg->edges[e].dest;
    }
}

UNIT_TEST (probe_placement, 2000)
{
  struct sp_stmt call
      = { .opcode = SP_OP_CALL, .flags = SP_STMT_MAY_EXIT_ABNORMALLY };
  struct sp_block blocks[MAX_BLOCKS] = { {} };
  struct sp_graph graph
      = { .cfg = generate_cfg (16, true), .blocks = blocks, .stmts = &call };
  const struct sp_cfg *cfg = &graph.cfg;
  struct execution_counts counts = { {}, {} };
  int n_calls = 0;

  for (int b = SP_EXIT + 1; b < cfg->n_blocks; b++)
    n_calls += blocks[b].n_stmts = random_below (4) == 0;
  for (int n = random_below (30); n > 0; n--)
    simulate_call (&graph, &counts);

  double *probability = generate_probabilities (cfg);
  struct sp_probes probes = sp_place_probes (&graph, probability);
  CHECK (probes.n_flow_probes == cfg->n_edges + n_calls - (cfg->n_blocks - 2));

  int64_t *counters = SP_NEW (int64_t, probes.n_flow_probes);
  for (int i = 0; i < probes.n_flow_probes; i++)
    counters[i] = probes.flow_probes[i].edge != SP_NONE
                      ? counts.edges[probes.flow_probes[i].edge]
                      : counts.blocks[probes.flow_probes[i].block];

  struct sp_record_edge reconstructed[3 * MAX_BLOCKS] = { {} };
  sp_reconstruct_counts (
      &(struct sp_record){ .cfg = *cfg, .edges = reconstructed }, &probes,
      counters);
  for (int e = 0; e < cfg->n_edges; e++)
    CHECK (reconstructed[e].weight == counts.edges[e]);

  free (counters);
  free (probability);
  sp_probes_free (&probes);
  sp_cfg_free (&graph.cfg);
}
