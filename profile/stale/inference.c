/* Profile inference by flow conservation.  A block's count equals the sum of
   its predecessor edges and of its successor edges, so one unknown edge in
   either direction can be solved for; a worklist iterates this to a fixed
   point.  The prediction supplies the probabilities that remain unknown.  The
   frequencies are then propagated again, which conserves flow even where an
   edit has made the old counts inconsistent.  The cost is O(E) and three
   frequency propagations.  */

#include "profile/stale/inference.h"

#include "ir/analysis/frequency.h"
#include "support/memory.h"

#include <stdlib.h>

/* The weight, in executions, of the inferred counts of a new branch.  It is
   low because the branch may have been added to change the flow.  */
static const double inferred_count_strength = 1;

/* Propagation cannot model an irreducible loop, or one that is left by exit or
   longjmp.  Where its result differs from a measured frequency by this factor,
   the measured one is kept.  */
static const double max_correction = 4;

enum
{
  IN,
  OUT,
  N_DIRECTIONS
};

/* The predecessor or the successor edges of a block.  */
struct edge_set
{
  double known; /* The sum of the known counts.  */
  int n_unknown;
};

struct solver
{
  const struct sp_cfg *cfg;
  double *counts, *block_counts; /* Negative while unknown.  */
  struct edge_set (*edge_sets)[N_DIRECTIONS];
  int *worklist, worklist_length; /* Blocks whose equations have changed.  */
};

static void
set_count (struct solver *solver, int e, double count)
{
  const struct sp_edge *edge = &solver->cfg->edges[e];
  const int ends[N_DIRECTIONS] = { [IN] = edge->dest, [OUT] = edge->src };

  if (solver->counts[e] >= 0)
    return;
  solver->counts[e] = count;
  for (int direction = 0; direction < N_DIRECTIONS; direction++)
    {
      solver->edge_sets[ends[direction]][direction].known += count;
      solver->edge_sets[ends[direction]][direction].n_unknown--;
      solver->worklist[solver->worklist_length++] = ends[direction];
    }
}

/* Return BLOCK's count minus its known edge counts in DIRECTION, or 0 if that
   is negative.  */
static double
get_remainder (const struct solver *solver, int block, int direction)
{
  return SP_MAX (solver->block_counts[block]
                     - solver->edge_sets[block][direction].known,
                 0);
}

/* Return true if BLOCK's count determines its unknown edges in DIRECTION.  */
static bool
solvable_p (const struct solver *solver, int block, int direction)
{
  int n_unknown = solver->edge_sets[block][direction].n_unknown;

  return n_unknown == 1
         || (n_unknown > 1 && get_remainder (solver, block, direction) == 0);
}

static void
solve_block (struct solver *solver, int block)
{
  const struct sp_cfg *cfg = solver->cfg;
  const struct edge_set *edge_sets = solver->edge_sets[block];
  double *count = &solver->block_counts[block];

  if (*count < 0 && edge_sets[IN].n_unknown == 0)
    *count = edge_sets[IN].known;
  if (*count < 0 && edge_sets[OUT].n_unknown == 0
      && sp_n_succs (cfg, block) > 0)
    *count = edge_sets[OUT].known;
  if (*count < 0)
    return;
  if (solvable_p (solver, block, OUT))
    SP_FOR_EACH_SUCC (e, cfg, block)
      set_count (solver, e, get_remainder (solver, block, OUT));
  if (solvable_p (solver, block, IN))
    SP_FOR_EACH_PRED (e, cfg, block)
      set_count (solver, e, get_remainder (solver, block, IN));
}

/* Finalize the counts of BLOCK's successor edges: estimate the unknown ones
   from PRIOR, and scale down counts that were only inferred.  */
static void
finish_block (struct solver *solver, int block, const struct sp_record *record,
              const double *prior)
{
  const struct sp_cfg *cfg = solver->cfg;
  double *counts = solver->counts, unknown_prior = 0, sum = 0;
  bool has_counts
      = solver->block_counts[block] >= 0
        && solver->edge_sets[block][OUT].n_unknown < sp_n_succs (cfg, block);
  bool keep_counts = false;

  SP_FOR_EACH_SUCC (e, cfg, block)
    {
      unknown_prior += counts[e] < 0 ? prior[e] : 0;

      /* Scaling down the counts of a loop exit would reduce the trip
         count.  */
      keep_counts
          |= record->edges[e].weight >= 0 || sp_loop_exit_edge_p (cfg, e);
    }
  SP_FOR_EACH_SUCC (e, cfg, block)
    {
      if (!has_counts)
        counts[e] = 0;
      else if (counts[e] < 0)
        counts[e] = unknown_prior > 0 ? get_remainder (solver, block, OUT)
                                            * prior[e] / unknown_prior
                                      : 0;
      sum += counts[e];
    }
  if (!keep_counts && sum > inferred_count_strength)
    SP_FOR_EACH_SUCC (e, cfg, block)
      counts[e] *= inferred_count_strength / sum;
  solver->block_counts[block] = SP_MAX (solver->block_counts[block], 0);
}

void
sp_infer_counts (const struct sp_record *record, const double *prior,
                 double *counts, double *block_counts)
{
  const struct sp_cfg *cfg = &record->cfg;
  struct solver solver = {
    .cfg = cfg,
    .counts = counts,
    .block_counts = block_counts,
    .edge_sets = sp_allocate_array (cfg->n_blocks, sizeof *solver.edge_sets),
    .worklist = SP_NEW (int, cfg->n_blocks + N_DIRECTIONS * cfg->n_edges)
  };

  for (int b = 0; b < cfg->n_blocks; b++)
    {
      block_counts[b] = record->block_counts[b];
      solver.edge_sets[b][IN].n_unknown = sp_n_preds (cfg, b);
      solver.edge_sets[b][OUT].n_unknown = sp_n_succs (cfg, b);
      solver.worklist[solver.worklist_length++] = b;
    }
  for (int e = 0; e < cfg->n_edges; e++)
    {
      counts[e] = SP_NONE;
      if (record->edges[e].weight >= 0)
        set_count (&solver, e, (double)record->edges[e].weight);
    }
  for (int i = 0; i < solver.worklist_length; i++)
    solve_block (&solver, solver.worklist[i]);
  for (int b = 0; b < cfg->n_blocks; b++)
    finish_block (&solver, b, record, prior);
  free (solver.edge_sets);
  free (solver.worklist);
}

/* Return true if E is an exit edge with a predicted probability, from a loop
   whose header has a frequency in KNOWN.  */
static bool
predicted_exit_p (const struct sp_function_profile *profile,
                  const struct sp_cfg *cfg, const double *known, int e)
{
  int block = cfg->edges[e].src;

  return !profile->counted[block] && sp_loop_exit_edge_p (cfg, e)
         && known[cfg->block_info[block].loop] > 0;
}

/* Scale the predicted exit probabilities of each measured loop so that, in
   total, those exits are not taken more often than the loop is entered.  */
static void
limit_predicted_exits (struct sp_function_profile *profile,
                       const struct sp_cfg *cfg, const double *known)
{
  double *probability = profile->probability;
  double *frequency = sp_propagate_frequencies (cfg, probability, known);
  double *excess = SP_NEW (double, cfg->n_blocks); /* By header.  */

  for (int e = 0; e < cfg->n_edges; e++)
    if (predicted_exit_p (profile, cfg, known, e))
      excess[cfg->block_info[cfg->edges[e].src].loop]
          += frequency[cfg->edges[e].src] * probability[e];
  for (int b = 0; b < cfg->n_blocks; b++)
    if (excess[b] > 0)
      excess[b]
          *= sp_compute_trip_count (cfg, probability, frequency, b) / known[b];
  for (int b = 0; b < cfg->n_blocks; b++)
    {
      int loop = cfg->block_info[b].loop;
      double exit_probability = 0;

      if (loop == SP_NONE || excess[loop] <= 1)
        continue;
      SP_FOR_EACH_SUCC (e, cfg, b)
        exit_probability
            += predicted_exit_p (profile, cfg, known, e) ? probability[e] : 0;
      if (exit_probability > 0 && exit_probability < 1)
        SP_FOR_EACH_SUCC (e, cfg, b)
          probability[e] *= sp_loop_exit_edge_p (cfg, e)
                                ? 1 / excess[loop]
                                : (1 - exit_probability / excess[loop])
                                      / (1 - exit_probability);
    }
  free (excess);
  free (frequency);
}

double *
sp_infer_frequencies (struct sp_function_profile *profile,
                      const struct sp_cfg *cfg, const double *known)
{
  limit_predicted_exits (profile, cfg, known);

  double *pinned
      = sp_propagate_frequencies (cfg, profile->probability, nullptr);
  for (int b = 0; b < cfg->n_blocks; b++)
    {
      bool too_low = pinned[b] * max_correction < known[b];
      bool too_high
          = sp_loop_header_p (cfg, b) && pinned[b] > max_correction * known[b];

      pinned[b] = too_low || too_high ? known[b] : 0;
    }

  double *frequency
      = sp_propagate_frequencies (cfg, profile->probability, pinned);
  free (pinned);
  return frequency;
}
