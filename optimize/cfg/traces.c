/* Trace selection (Chang, Mahlke and Hwu, "Using Profile Information to Assist
   Classic Code Optimizations", 1991).  Two blocks are adjacent on a trace if
   the edge between them is the most likely successor edge of one and the most
   frequent predecessor edge of the other.  A trace contains no back edge and
   neither enters nor exits a loop.  O(E + V log V).  */

#include "optimize/cfg/traces.h"

#include "optimize/params.h"
#include "support/memory.h"

#include <stdlib.h>

struct trace
{
  int head;
  double max_frequency; /* Of its blocks.  */
};

/* Order traces by decreasing frequency, then by their first block.  */
static int
compare_traces (const void *first, const void *second)
{
  const struct trace *a = first, *b = second;
  int order = SP_COMPARE (b->max_frequency, a->max_frequency);

  return order ? order : SP_COMPARE (a->head, b->head);
}

static double
get_edge_frequency (const struct sp_cfg *cfg,
                    const struct sp_function_profile *profile, int e)
{
  return profile->frequency[cfg->edges[e].src] * profile->probability[e];
}

/* Return the edge by which a trace should reach BLOCK, or SP_NONE if BLOCK
   should start a trace.  */
static int
find_best_predecessor (const struct sp_cfg *cfg,
                       const struct sp_function_profile *profile, int block)
{
  int best = SP_NONE;

  if (block == SP_EXIT || sp_loop_header_p (cfg, block))
    return SP_NONE;
  SP_FOR_EACH_PRED (e, cfg, block)
    if (best == SP_NONE
        || get_edge_frequency (cfg, profile, e)
               > get_edge_frequency (cfg, profile, best))
      best = e;
  if (best == SP_NONE || cfg->edges[best].src == SP_ENTRY
      || profile->probability[best] <= sp_params.trace_min_probability
      || !sp_normal_edge_p (&cfg->edges[best])
      || sp_retreating_edge_p (cfg, best) || sp_loop_exit_edge_p (cfg, best))
    return SP_NONE;
  return best;
}

struct sp_traces
sp_select_traces (const struct sp_graph *graph,
                  const struct sp_function_profile *profile)
{
  const struct sp_cfg *cfg = &graph->cfg;
  struct sp_traces result = { .heads = SP_NEW (int, cfg->n_blocks),
                              .next_edge = SP_NEW (int, cfg->n_blocks) };
  struct trace *traces = SP_NEW (struct trace, cfg->n_blocks);
  int *trace_index = SP_NEW (int, cfg->n_blocks); /* Indexed by block.  */

  for (int b = 0; b < cfg->n_blocks; b++)
    result.next_edge[b] = SP_NONE;

  /* At most one successor edge of a block has a probability above 0.5, so the
     best predecessor edges form disjoint paths.  */
  for (int i = 0; i < cfg->n_reachable; i++)
    {
      int block = cfg->order[i];
      int e = find_best_predecessor (cfg, profile, block);

      if (e != SP_NONE && result.next_edge[cfg->edges[e].src] == SP_NONE)
        {
          result.next_edge[cfg->edges[e].src] = e;
          trace_index[block] = trace_index[cfg->edges[e].src];
        }
      else
        {
          trace_index[block] = result.n_traces++;
          traces[trace_index[block]].head = block;
        }

      struct trace *trace = &traces[trace_index[block]];
      trace->max_frequency
          = SP_MAX (trace->max_frequency, profile->frequency[block]);
    }
  qsort (traces, result.n_traces, sizeof *traces, compare_traces);
  for (int i = 0; i < result.n_traces; i++)
    result.heads[i] = traces[i].head;

  free (trace_index);
  free (traces);
  return result;
}

void
sp_traces_free (struct sp_traces *traces)
{
  free (traces->heads);
  free (traces->next_edge);
}
