/* Real use resembles a test suite only in part, however long the tests run, so
   their counts never replace the prediction.  For a branch with N executions,
   in a function that R processes executed, the odds of the prediction are

     K = execution_odds / N + process_odds / R + min_odds,

   and the probability of its edge E is

     p(E) = (count(E) / N + K predicted(E)) / (1 + K).

   Three rules keep what the prediction gives to the code that training did not
   exercise as real use does:

   - A branch or a function with too few executions is not changed at all.
   - Tests cannot make an error path likely, nor shorten a loop that might be
     vectorized, since their inputs are invalid or small on purpose.
   - Counts only raise the hotness.

   Tests are short, and their most frequent block is often one that real use
   does not stress.  So their hot threshold is not a fixed fraction of their
   maximum count, as a workload's is, but grows more slowly than that.

   A thin workload is blended in the same way, as one process.  */

#include "optimize/annotation/blend.h"

#include "ir/analysis/frequency.h"
#include "optimize/annotation/error-edges.h"
#include "optimize/ifcvt/unpredictable-branches.h"
#include "optimize/loops/loop-properties.h"
#include "optimize/params.h"
#include "profile/apply-counts.h"
#include "support/memory.h"

#include <math.h>
#include <stdlib.h>

const struct sp_blend_constants sp_fitted_blend_constants
    = { .execution_odds = 2,
        .process_odds = 0.5,
        .min_odds = 0.0625,
        .min_executions = 16,
        .max_error_probability = 0.1 };

/* A count is hot from the 3/4 power of its profile's maximum, divided by this.
   evidence/blend/hot-threshold.c fits both numbers.  */
static const double hot_count_divisor = 277;

/* A workload is thin if it makes fewer of the program's edges hot, out of
   SP_PROB_BASE.  evidence/blend/thin-threshold.c derives it.  */
static const int64_t max_thin_hot_fraction = SP_PROB_BASE / 25;

/* The hotness of a profile's maximum count.  Whole-program counts saturate a
   little above it.  */
static const double max_measured_hotness = 1 / SP_HOT_COUNT_FRACTION;

struct blender
{
  struct sp_function_profile *profile;
  const struct sp_graph *graph;
  const struct sp_record *record;
  const struct sp_blend_constants *constants;
  struct sp_measured_flow flow;
  bool *is_error_edge;
  bool *may_vectorize; /* By loop header.  */
};

static bool
thin_workload_p (const struct sp_profile *profile)
{
  return profile->hot_fraction > 0
         && profile->hot_fraction < max_thin_hot_fraction;
}

bool
sp_weak_evidence_p (const struct sp_profile *profile,
                    const struct sp_record *record)
{
  return record && (record->from_tests || thin_workload_p (profile));
}

/* Return true if the branch that ends BLOCK may test an induction variable:
   it compares a sum or a PHI of the loop header, other than a pointer into a
   linked list.  */
static bool
may_count_iterations_p (const struct sp_graph *graph, int block)
{
  if (!sp_branch_p (&graph->cfg, block))
    return false;
  for (int i = 0; i < 2; i++)
    {
      const struct sp_operand *operand = sp_get_stripped_operand (
          graph, sp_get_last_stmt (graph, block), i);
      const struct sp_stmt *def = sp_get_def_stmt (graph, operand);

      if (def && def->opcode == SP_OP_PHI)
        return def->block == graph->cfg.block_info[block].loop
               && operand->type != SP_TYPE_RECORD_POINTER;
      if (def
          && (def->opcode == SP_OP_ADD || def->opcode == SP_OP_POINTER_PLUS))
        return true;
    }
  return false;
}

/* Return a new array, indexed by block of GRAPH, that is true for the header
   of an innermost loop that has no call, and whose exits all may count its
   iterations.  */
static bool *
find_vectorization_candidates (const struct sp_graph *graph)
{
  const struct sp_cfg *cfg = &graph->cfg;
  bool *may_vectorize = SP_NEW (bool, cfg->n_blocks);

  for (int b = 0; b < cfg->n_blocks; b++)
    may_vectorize[b] = sp_loop_header_p (cfg, b)
                       && sp_innermost_loop_p (cfg, b)
                       && !sp_loop_has_call_p (graph, b);
  for (int e = 0; e < cfg->n_edges; e++)
    if (sp_loop_exit_edge_p (cfg, e)
        && !may_count_iterations_p (graph, cfg->edges[e].src))
      may_vectorize[cfg->block_info[cfg->edges[e].src].loop] = false;
  return may_vectorize;
}

/* Return the odds of the prediction against the counts of a block with
   EXECUTIONS.  */
static double
get_prediction_odds (const struct blender *blender, double executions)
{
  const struct sp_blend_constants *constants = blender->constants;

  return constants->execution_odds / executions
         + constants->process_odds
               / (double)SP_MAX (blender->record->tests.runs, 1)
         + constants->min_odds;
}

/* Return the greatest probability that counts may give to edge E.  */
static double
get_max_probability (const struct blender *blender, int e)
{
  const struct sp_cfg *cfg = &blender->graph->cfg;
  double predicted = blender->profile->probability[e];
  int block = cfg->edges[e].src;

  if (predicted == 0 || cfg->edges[e].kind == SP_EDGE_THROW)
    return predicted;
  if (!blender->record->from_tests)
    return 1;
  if (blender->is_error_edge[e])
    return SP_MAX (predicted, blender->constants->max_error_probability);
  if (sp_loop_exit_edge_p (cfg, e)
      && blender->may_vectorize[cfg->block_info[block].loop])
    return SP_MAX (predicted, 1 / (2 * sp_params.vectorize_min_trips));
  return 1;
}

/* Blend the probabilities of BLOCK's successor edges, unless it has too few
   executions.  Return true if it has enough.  */
static bool
blend_block (struct blender *blender, int block)
{
  const struct sp_cfg *cfg = &blender->graph->cfg;
  const double *counts = blender->flow.edge_counts;
  double *probability = blender->profile->probability;
  double executions = 0, excess = 0, headroom = 0;

  SP_FOR_EACH_SUCC (e, cfg, block)
    executions += counts[e];
  if (executions < blender->constants->min_executions
      || sp_n_succs (cfg, block) < 2 || !sp_counts_reliable_p (cfg, block))
    return false;

  /* An edge that exceeds its limit passes the excess to those that have lost
     probability, in proportion to their losses.  */
  double odds = get_prediction_odds (blender, executions);
  SP_FOR_EACH_SUCC (e, cfg, block)
    {
      double blended
          = (counts[e] / executions + odds * probability[e]) / (1 + odds);

      excess += SP_MAX (blended - get_max_probability (blender, e), 0);
      headroom += SP_MAX (probability[e] - blended, 0);
    }
  SP_FOR_EACH_SUCC (e, cfg, block)
    {
      double blended
          = (counts[e] / executions + odds * probability[e]) / (1 + odds);
      double max_probability = get_max_probability (blender, e);

      probability[e]
          = blended < probability[e]
                ? blended + (probability[e] - blended) * excess / headroom
                : SP_MIN (blended, max_probability);
    }

  double *confidence = &blender->profile->confidence[block];
  *confidence = (1 + odds * *confidence) / (1 + odds);
  blender->profile->counted[block] = true;
  if (cfg->block_info[block].loop != SP_NONE)
    blender->profile->trips[cfg->block_info[block].loop] = 0;
  return true;
}

/* Return the count that has the hotness 1 according to EVIDENCE, or 0 if it
   cannot make any block hot.  */
static double
get_hot_threshold (const struct sp_weak_evidence *evidence)
{
  const struct sp_record *record = evidence->record;
  const struct sp_profile *profile = evidence->profile;

  if (record->tests.missed_by_workload && !thin_workload_p (profile))
    return 0;

  double root = sqrt ((double)(record->from_tests ? profile->test_max_count
                                                  : profile->max_count));
  return root * sqrt (root) / hot_count_divisor;
}

/* Return the least hotness of the function with the blended FREQUENCY at which
   the loops that are predicted to be hot keep their transformations.  IS_HOT
   is true if the hotness will count as measured.  */
static double
get_min_hotness_for_loops (const struct blender *blender,
                           const double *frequency, bool is_hot)
{
  const struct sp_cfg *cfg = &blender->graph->cfg;
  double min_hotness = 0;

  for (int b = 0; b < cfg->n_blocks; b++)
    {
      double predicted = sp_get_block_hotness (blender->profile, b);

      if (!sp_loop_header_p (cfg, b) || predicted < 1 || frequency[b] == 0)
        continue;

      double required
          = is_hot && blender->may_vectorize[b]
                ? sp_params.vectorize_min_hotness
                : SP_MIN (predicted, sp_params.vectorize_min_hotness);

      /* The late stage knows a predicted hotness only to a power of two.  */
      min_hotness = SP_MAX (min_hotness, 2 * required / frequency[b]);
    }
  return min_hotness;
}

/* Replace the predicted frequencies and hotness in BLENDER's profile by those
   for its blended probabilities.  HOT_THRESHOLD is 0 unless the function was
   measured to be hot.  */
static void
update_hotness (struct blender *blender, double hot_threshold)
{
  struct sp_function_profile *profile = blender->profile;
  const struct sp_cfg *cfg = &blender->graph->cfg;
  double *frequency
      = sp_propagate_frequencies (cfg, profile->probability, nullptr);
  double min_hotness
      = get_min_hotness_for_loops (blender, frequency, hot_threshold > 0);
  double total_count = 0, total_frequency = 0, max_frequency = 1;

  free (profile->frequency);
  profile->frequency = frequency;
  profile->hotness = SP_MAX (profile->hotness, min_hotness);
  if (hot_threshold == 0)
    return;

  /* The blend has shortened long loops, so preserve the total count instead of
     the entry count.  */
  for (int b = 0; b < cfg->n_blocks; b++)
    {
      total_count += blender->flow.block_counts[b];
      total_frequency += frequency[b];
      max_frequency = SP_MAX (max_frequency, frequency[b]);
    }

  double measured = total_count / total_frequency / hot_threshold;
  profile->hotness
      = SP_CLAMP (SP_MAX (profile->hotness, measured), 1 / max_frequency,
                  max_measured_hotness / max_frequency);
}

/* Add the value profiles of BLENDER's record to its profile, discounted like
   the counts of a branch that has plenty of executions.  */
static void
blend_value_profiles (struct blender *blender, double executions)
{
  struct sp_function_profile *profile = blender->profile;
  double weight = 1 / (1 + get_prediction_odds (blender, executions));

  sp_apply_value_profiles (profile, blender->graph, blender->record);
  for (int i = 0; i < profile->n_values; i++)
    profile->values[i].fraction *= weight;
  for (int i = 0; i < profile->n_lengths; i++)
    sp_scale_lengths (&profile->lengths[i].histogram, weight);
  for (int i = 0; i < profile->n_invariants; i++)
    profile->invariants[i].fraction *= weight;
  for (int i = 0; i < profile->n_targets; i++)
    profile->targets[i].fraction *= weight;

  /* Small inputs are repetitive, so a low misprediction rate proves little. */
  for (int b = 0; b < blender->graph->cfg.n_blocks; b++)
    if (!sp_unpredictable_branch_p (blender->graph, profile, b))
      profile->miss_rate[b] = 0;
}

enum sp_blend_result
sp_blend_counts (struct sp_function_profile *prediction,
                 const struct sp_graph *graph,
                 const struct sp_weak_evidence *evidence,
                 const struct sp_blend_constants *constants)
{
  const struct sp_cfg *cfg = &graph->cfg;

  if (!sp_record_executed_p (evidence->record))
    return SP_BLEND_UNCHANGED;

  struct blender blender
      = { .profile = prediction,
          .graph = graph,
          .record = evidence->record,
          .constants = constants,
          .flow = sp_get_measured_flow (evidence->record, cfg,
                                        prediction->probability),
          .is_error_edge
          = sp_find_error_edges (graph, prediction->probability),
          .may_vectorize = find_vectorization_candidates (graph) };
  double threshold = get_hot_threshold (evidence), max_count = 0;
  bool changed = false;

  for (int b = 0; b < cfg->n_blocks; b++)
    {
      max_count = SP_MAX (max_count, blender.flow.block_counts[b]);
      changed |= blend_block (&blender, b);
    }

  bool is_hot = threshold > 0
                && (max_count >= SP_MAX (threshold, constants->min_executions)
                    || evidence->absorbs_hot_callee);
  if (changed || is_hot)
    update_hotness (&blender, is_hot ? threshold : 0);
  if (is_hot)
    blend_value_profiles (&blender, SP_MAX (max_count, 1));
  sp_measured_flow_free (&blender.flow);
  free (blender.is_error_edge);
  free (blender.may_vectorize);
  return is_hot                                   ? SP_BLEND_HOT
         : max_count >= constants->min_executions ? SP_BLEND_CORRECTED
                                                  : SP_BLEND_UNCHANGED;
}
