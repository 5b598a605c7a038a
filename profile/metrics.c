/* Accuracy metrics for a profile.

   The miss rate is the fraction of two-way branch executions that do not take
   the predicted successor.  With a probability of 0.5, or no prediction, half
   of them count as misses.

   The calibration error bins the branches by the probability of the predicted
   successor, and sums the absolute difference between the expected and the
   actual count in each bin.

   The other two metrics are computed for each function, since a prediction has
   no entry counts, and averaged with the measured flow as the weight.  The
   overlap scales both flows to the same total and sums the minimum for each
   edge.  The hot set is the smallest set of blocks with 90% of the executions.
   An estimator selects the same number of blocks, and scores their measured
   executions as a fraction of the hot set's.  */

#include "profile/metrics.h"

#include "support/memory.h"

#include <math.h>
#include <stdlib.h>

static const double hot_set_fraction = 0.9;

/* The relative difference up to which two block flows count as equal, to allow
   for rounding.  */
static const double tie_tolerance = 1e-5;

static double
get_edge_weight (const struct sp_record *record, const struct sp_record *other,
                 enum sp_estimator estimator, int e)
{
  if (estimator == SP_ESTIMATOR_OTHER)
    return other ? (double)other->edges[e].weight : 0;
  return estimator == SP_ESTIMATOR_GCC ? record->edges[e].guess
                                       : (double)record->edges[e].weight;
}

void
sp_get_successor_probabilities (const struct sp_record *record,
                                const struct sp_record *other,
                                enum sp_estimator estimator, int block,
                                double *probabilities)
{
  const struct sp_cfg *cfg = &record->cfg;
  double sum = 0;

  SP_FOR_EACH_SUCC (e, cfg, block)
    sum += get_edge_weight (record, other, estimator, e);
  SP_FOR_EACH_SUCC (e, cfg, block)
    *probabilities++
        = sum > 0 ? get_edge_weight (record, other, estimator, e) / sum
                  : 1.0 / sp_n_succs (cfg, block);
}

static double
sum_flow (const double *flow, int n_edges)
{
  double sum = 0;

  for (int e = 0; e < n_edges; e++)
    sum += flow[e];
  return sum;
}

void
sp_compute_flows (struct sp_flows *flows, struct sp_record *record,
                  struct sp_record *other)
{
  int n_edges = record->cfg.n_edges;

  flows->by[SP_ESTIMATOR_ORACLE] = sp_compute_edge_flow (record, false);
  flows->by[SP_ESTIMATOR_GCC] = sp_compute_edge_flow (record, true);
  flows->by[SP_ESTIMATOR_OTHER]
      = other ? sp_compute_edge_flow (other, false) : SP_NEW (double, n_edges);
  flows->total = sum_flow (flows->by[SP_ESTIMATOR_ORACLE], n_edges);
  for (int i = 0; i < SP_ESTIMATOR_ORACLE; i++)
    {
      double scale
          = sp_divide_or_zero (flows->total, sum_flow (flows->by[i], n_edges));
      for (int e = 0; e < n_edges; e++)
        flows->by[i][e] *= scale;
    }
}

void
sp_flows_free (struct sp_flows *flows)
{
  for (int i = 0; i < SP_N_ESTIMATORS; i++)
    free (flows->by[i]);
}

double
sp_get_block_flow (const struct sp_cfg *cfg, const double *flow, int block)
{
  double in = 0, out = 0;

  /* The inflow and outflow differ where a call did not return, or returned
     twice.  */
  SP_FOR_EACH_PRED (e, cfg, block)
    in += flow[e];
  SP_FOR_EACH_SUCC (e, cfg, block)
    out += flow[e];
  return SP_MAX (in, out);
}

/* Return how often BLOCK's branch took the predicted successor, given the
   estimated PROBABILITY of its true edge.  */
static double
count_hits (const struct sp_record *record, int block, double probability)
{
  if (probability == 0.5)
    return sp_sum_outgoing_weights (record, block) / 2;
  return (double)record
      ->edges[record->cfg.first_succ[block] + (probability < 0.5)]
      .weight;
}

struct sp_branch_score
sp_score_branch (const struct sp_record *record, const struct sp_record *other,
                 int block)
{
  struct sp_branch_score score
      = { .executions = sp_sum_outgoing_weights (record, block) };

  for (int i = 0; i < SP_N_ESTIMATORS; i++)
    {
      double probabilities[2] = {};

      sp_get_successor_probabilities (record, other, i, block, probabilities);
      score.probabilities[i] = probabilities[0];
    }
  score.avoidable
      = count_hits (record, block, score.probabilities[SP_ESTIMATOR_ORACLE])
        - count_hits (record, block, score.probabilities[SP_ESTIMATOR_OTHER]);
  return score;
}

static void
add_branch_sums (struct sp_metric_sums *sums, const struct sp_record *record,
                 const struct sp_record *other, int block)
{
  struct sp_branch_score score = sp_score_branch (record, other, block);

  sums->n_sites += score.executions > 0;
  sums->branches += score.executions;
  for (int i = 0; i < SP_N_ESTIMATORS; i++)
    {
      double predicted
          = SP_MAX (score.probabilities[i], 1 - score.probabilities[i]);
      double taken = count_hits (record, block, score.probabilities[i]);

      /* The epsilon puts a probability on a bin boundary in the upper bin,
         whether it was given for the true or the false edge.  */
      int bin_index = (int)((predicted - 0.5) * 2 * SP_N_BINS + 1e-9);
      struct sp_calibration_bin *bin
          = &sums->estimators[i].bins[SP_MIN (bin_index, SP_N_BINS - 1)];

      sums->estimators[i].misses += score.executions - taken;
      bin->executions += score.executions;
      bin->expected += predicted * score.executions;
      bin->taken += taken;
    }
}

struct ranked_block
{
  double estimated, measured;
};

static int
compare_ranked_blocks (const void *first, const void *second)
{
  const struct ranked_block *a = first, *b = second;

  return SP_COMPARE (b->estimated, a->estimated);
}

/* Fill RANKING with CFG's blocks other than the entry and exit, by decreasing
   flow according to ESTIMATOR.  */
static void
rank_blocks (struct ranked_block *ranking, const struct sp_cfg *cfg,
             const struct sp_flows *flows, enum sp_estimator estimator)
{
  int n = 0;

  for (int b = SP_EXIT + 1; b < cfg->n_blocks; b++)
    ranking[n++] = (struct ranked_block){
      sp_get_block_flow (cfg, flows->by[estimator], b),
      sp_get_block_flow (cfg, flows->by[SP_ESTIMATOR_ORACLE], b)
    };
  qsort (ranking, n, sizeof *ranking, compare_ranked_blocks);
}

/* Return the measured executions of the first N_SELECTED of the N_BLOCKS in
   RANKING.  A tie at the cutoff contributes in proportion to the positions
   that remain.  */
static double
sum_top_blocks (const struct ranked_block *ranking, int n_blocks,
                int n_selected)
{
  double sum = 0;

  for (int first = 0, end = 0; first < n_selected; first = end)
    {
      double min_tied = ranking[first].estimated * (1 - tie_tolerance),
             tied = 0;

      do
        tied += ranking[end++].measured;
      while (end < n_blocks && ranking[end].estimated >= min_tied);
      sum += tied * (SP_MIN (end, n_selected) - first) / (end - first);
    }
  return sum;
}

static void
add_hot_set_sums (struct sp_metric_sums *sums, const struct sp_cfg *cfg,
                  const struct sp_flows *flows)
{
  int n_blocks = cfg->n_blocks - (SP_EXIT + 1), n_hot = 0;
  struct ranked_block *ranking = SP_NEW (struct ranked_block, n_blocks);

  rank_blocks (ranking, cfg, flows, SP_ESTIMATOR_ORACLE);
  double hot_flow
      = hot_set_fraction * sum_top_blocks (ranking, n_blocks, n_blocks);
  for (double sum = 0; sum < hot_flow && n_hot < n_blocks; n_hot++)
    sum += ranking[n_hot].measured;
  double best = sum_top_blocks (ranking, n_blocks, n_hot);

  sums->estimators[SP_ESTIMATOR_ORACLE].hot_set = flows->total;
  for (int i = 0; i < SP_ESTIMATOR_ORACLE; i++)
    if (sum_flow (flows->by[i], cfg->n_edges) > 0)
      {
        rank_blocks (ranking, cfg, flows, i);
        sums->estimators[i].hot_set
            = flows->total
              * (best > 0 ? sum_top_blocks (ranking, n_blocks, n_hot) / best
                          : 1);
      }
  free (ranking);
}

struct sp_metric_sums
sp_compute_metric_sums (struct sp_record *record, struct sp_record *other)
{
  const struct sp_cfg *cfg = &record->cfg;
  struct sp_flows flows;

  sp_compute_flows (&flows, record, other);
  struct sp_metric_sums sums = { .n_functions = 1,
                                 .n_matched = other != nullptr,
                                 .flow = flows.total,
                                 .matched_flow = other ? flows.total : 0 };

  for (int i = 0; i < SP_N_ESTIMATORS; i++)
    for (int e = 0; e < cfg->n_edges; e++)
      sums.estimators[i].overlap
          += SP_MIN (flows.by[SP_ESTIMATOR_ORACLE][e], flows.by[i][e]);
  add_hot_set_sums (&sums, cfg, &flows);
  for (int b = 0; b < cfg->n_blocks; b++)
    if (sp_branch_p (cfg, b))
      add_branch_sums (&sums, record, other, b);
  sp_flows_free (&flows);
  return sums;
}

void
sp_add_metric_sums (struct sp_metric_sums *sum,
                    const struct sp_metric_sums *addend)
{
  sum->n_functions += addend->n_functions;
  sum->n_matched += addend->n_matched;
  sum->n_sites += addend->n_sites;
  sum->branches += addend->branches;
  sum->flow += addend->flow;
  sum->matched_flow += addend->matched_flow;
  for (int i = 0; i < SP_N_ESTIMATORS; i++)
    {
      struct sp_estimator_sums *to = &sum->estimators[i];
      const struct sp_estimator_sums *from = &addend->estimators[i];

      to->misses += from->misses;
      to->overlap += from->overlap;
      to->hot_set += from->hot_set;
      for (int bin = 0; bin < SP_N_BINS; bin++)
        {
          to->bins[bin].executions += from->bins[bin].executions;
          to->bins[bin].expected += from->bins[bin].expected;
          to->bins[bin].taken += from->bins[bin].taken;
        }
    }
}

struct sp_scores
sp_compute_scores (const struct sp_metric_sums *sums)
{
  struct sp_scores scores
      = { .flow = sums->flow,
          .branches = sums->branches,
          .avoidable = sums->estimators[SP_ESTIMATOR_OTHER].misses
                       - sums->estimators[SP_ESTIMATOR_ORACLE].misses };

  for (int i = 0; i < SP_N_ESTIMATORS; i++)
    {
      const struct sp_estimator_sums *estimator_sums = &sums->estimators[i];
      double error = 0;

      for (int bin = 0; bin < SP_N_BINS; bin++)
        error += fabs (estimator_sums->bins[bin].expected
                       - estimator_sums->bins[bin].taken);
      scores.metrics[SP_MISS_RATE][i]
          = sp_divide_or_zero (estimator_sums->misses, sums->branches);
      scores.metrics[SP_CALIBRATION][i]
          = sp_divide_or_zero (error, sums->branches);
      scores.metrics[SP_OVERLAP][i]
          = sp_divide_or_zero (estimator_sums->overlap, sums->flow);
      scores.metrics[SP_HOT_SET][i]
          = sp_divide_or_zero (estimator_sums->hot_set, sums->flow);
    }
  return scores;
}
