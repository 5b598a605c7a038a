/* Frequency propagation (Wu and Larus, 1994).  It solves

     f(entry) = 1,   f(b) = sum of f(a) p(a, b) over the edges into b.

   If one iteration of a loop returns to the header with the cyclic probability
   c, the header executes 1 / (1 - c) times per entry.  Each loop is therefore
   swept once, innermost first, to find c.  Irreducible cycles have no header
   and are approximated by repeated sweeps.  The time is O(E times the loop
   depth).

   Only IEEE addition, multiplication and division are used, so the results are
   bit-identical on every host.  */

#include "ir/analysis/frequency.h"

#include "support/memory.h"

#include <stdlib.h>

enum
{
  IRREDUCIBLE_SWEEPS = 24,

  /* A loop with more levels of loops nested in it is given a trip count of 1,
     which keeps the time linear.  */
  MAX_LOOP_HEIGHT = 64
};

/* The trip count assumed for a loop without an exit.  */
static const double infinite_loop_trips = 1000;
static const double max_frequency = 1e15;

struct propagation
{
  const struct sp_cfg *cfg;
  const double *probability, *known;
  double *frequency, *trips;
};

/* Return the flow into BLOCK along its back edges if BACK, or else along its
   other predecessor edges.  */
static double
sum_inflow (const struct sp_cfg *cfg, const double *probability,
            const double *frequency, int block, bool back)
{
  double sum = 0;

  SP_FOR_EACH_PRED (e, cfg, block)
    if (sp_back_edge_p (cfg, e) == back)
      sum += frequency[cfg->edges[e].src] * probability[e];
  return sum;
}

/* Propagate one execution of HEAD through the SIZE blocks that start at HEAD
   in the CFG's order.  */
static void
sweep_region (struct propagation *state, int head, int size)
{
  const struct sp_cfg *cfg = state->cfg;
  const int *blocks = cfg->order + cfg->block_info[head].rank;

  for (int i = 0; i < size; i++)
    state->frequency[blocks[i]] = i == 0;
  for (int round = cfg->irreducible ? IRREDUCIBLE_SWEEPS : 1; round > 0;
       round--)
    for (int i = 1; i < size; i++)
      {
        int b = blocks[i];
        double frequency = state->known && state->known[b] > 0
                               ? state->known[b]
                               : sum_inflow (cfg, state->probability,
                                             state->frequency, b, false)
                                     * SP_MAX (state->trips[b], 1);
        state->frequency[b] = SP_MIN (frequency, max_frequency);
      }
}

double *
sp_propagate_frequencies (const struct sp_cfg *cfg, const double *probability,
                          const double *known)
{
  struct propagation state
      = { cfg, probability, nullptr, SP_NEW (double, cfg->n_blocks),
          SP_NEW (double, cfg->n_blocks) };
  int *height = SP_NEW (int, cfg->n_blocks);

  for (int i = cfg->n_reachable - 1; i > 0; i--)
    {
      int header = cfg->order[i], outer = cfg->block_info[header].outer_loop;
      if (outer != SP_NONE)
        height[outer] = SP_MAX (height[outer], height[header] + 1);
      if (!sp_loop_header_p (cfg, header) || height[header] > MAX_LOOP_HEIGHT)
        continue;
      sweep_region (&state, header, cfg->block_info[header].loop_size);
      double exit_probability
          = 1 - sum_inflow (cfg, probability, state.frequency, header, true);
      state.trips[header] = exit_probability > 1e-12 ? 1 / exit_probability
                                                     : infinite_loop_trips;
    }
  state.known = known;
  sweep_region (&state, SP_ENTRY, cfg->n_reachable);

  free (height);
  free (state.trips);
  return state.frequency;
}

double
sp_compute_trip_count (const struct sp_cfg *cfg, const double *probability,
                       const double *frequency, int header)
{
  double entries = sum_inflow (cfg, probability, frequency, header, false);
  return entries > 0 ? SP_MAX (frequency[header] / entries, 1) : 0;
}
