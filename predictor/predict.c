/* Static profile estimation.  The profile starts with GCC's guesses.  The
   model's probabilities replace them, except where a hint or a proven trip
   count decides a branch.  Frequencies are propagated from the probabilities,
   and the network adds confidences, trip counts and hotness.  Measured counts,
   if there are any, then update that prior.  */

#include "predictor/predict.h"

#include "ir/analysis/frequency.h"
#include "predictor/gnn/auxiliary-outputs.h"
#include "predictor/hints.h"
#include "profile/apply-counts.h"
#include "support/memory.h"

#include <math.h>
#include <stdlib.h>

/* Predicted probabilities stay at least this far from 0 and 1.  */
static const double min_probability = 0.004;

/* The function whose probabilities are being predicted.  */
struct predictor_state
{
  const struct sp_graph *graph;
  struct sp_prediction prediction;
  bool *hinted;        /* Indexed by edge.  */
  double *probability; /* The result; initially the graph's own.  */
};

/* Set the probabilities of BLOCK's two-way branch, unless it is hinted.  */
static void
predict_branch (struct predictor_state *state, int block)
{
  const struct sp_graph *graph = state->graph;
  int first = graph->cfg.first_succ[block];
  int exit = sp_find_proven_exit (graph, block);
  double probability = SP_CLAMP (state->prediction.probability[first],
                                 min_probability, 1 - min_probability);

  if (exit != SP_NONE)
    {
      probability = 1.0 / graph->blocks[block].proven_trips;
      probability = exit == first ? probability : 1 - probability;
    }
  else if (sp_hinted_branch_p (graph, state->hinted, block))
    return;
  state->probability[first] = probability;
  state->probability[first + 1] = 1 - probability;
}

/* Distribute the probability that the hinted edges of BLOCK's switch leave
   over its other edges, in proportion to the prediction.  */
static void
predict_switch (struct predictor_state *state, int block)
{
  const struct sp_cfg *cfg = &state->graph->cfg;
  double *probability = state->probability;
  double min_case_probability = 2 * min_probability / sp_n_succs (cfg, block);
  double unhinted_total = 0, predicted_total = 0;

  SP_FOR_EACH_SUCC (e, cfg, block)
    if (!state->hinted[e])
      {
        unhinted_total += probability[e];
        probability[e]
            = min_case_probability + state->prediction.probability[e];
        predicted_total += probability[e];
      }
  SP_FOR_EACH_SUCC (e, cfg, block)
    if (!state->hinted[e])
      probability[e] *= unhinted_total / predicted_total;
}

/* Replace each predicted probability by a blend, in log-odds, of one quarter
   of itself and three quarters of the edge's current probability.  */
static void
blend_log_odds (struct predictor_state *state)
{
  double *predicted = state->prediction.probability;

  for (int e = 0; e < state->graph->cfg.n_edges; e++)
    {
      double prior = state->probability[e];
      double taken = sqrt (prior * sqrt (prior * predicted[e]));
      double not_taken
          = sqrt ((1 - prior) * sqrt ((1 - prior) * (1 - predicted[e])));

      predicted[e] = taken > 0 ? taken / (taken + not_taken) : 0;
    }
}

/* Give the random PROFILE a reliable hotness and misprediction rates, which
   planners otherwise get only from measured counts.  */
static void
simulate_measurement (struct sp_function_profile *profile,
                      const struct sp_graph *graph, uint64_t seed)
{
  const struct sp_cfg *cfg = &graph->cfg;

  profile->hotness = sp_get_random_hotness (graph, seed);
  profile->confidence[SP_ENTRY] = 1;
  for (int b = 0; b < cfg->n_blocks; b++)
    if (sp_branch_p (cfg, b))
      profile->miss_rate[b]
          = SP_MIN (profile->probability[cfg->first_succ[b]],
                    profile->probability[cfg->first_succ[b] + 1]);
}

/* Update PROFILE with MODEL's prediction for the function in ANALYSIS.  */
static void
apply_model (struct sp_function_profile *profile, const struct sp_model *model,
             const struct sp_function_analysis *analysis)
{
  const struct sp_cfg *cfg = &analysis->graph->cfg;
  struct predictor_state state
      = { analysis->graph, sp_run_inference (model, analysis),
          sp_find_hinted_edges (analysis->graph), profile->probability };

  if (analysis->graph->flags & SP_FUNCTION_AFTER_INLINING)
    blend_log_odds (&state);
  for (int i = 0; i < cfg->n_reachable; i++)
    if (sp_branch_p (cfg, cfg->order[i]))
      predict_branch (&state, cfg->order[i]);
    else if (sp_switch_p (cfg, cfg->order[i]))
      predict_switch (&state, cfg->order[i]);
  free (profile->frequency);
  profile->frequency
      = sp_propagate_frequencies (cfg, profile->probability, nullptr);
  if (state.prediction.outputs)
    sp_apply_auxiliary_outputs (profile, analysis->graph,
                                state.prediction.outputs);
  if (model->kind == SP_MODEL_RANDOM)
    simulate_measurement (profile, analysis->graph, model->seed);
  sp_prediction_free (&state.prediction);
  free (state.hinted);
}

struct sp_function_profile
sp_estimate_profile (const struct sp_graph *graph,
                     const struct sp_model *model,
                     struct sp_callee_summaries *callees,
                     const struct sp_record *record, double hot_threshold)
{
  struct sp_function_profile profile = sp_make_guessed_profile (graph);
  struct sp_function_analysis analysis;

  if (model->kind != SP_MODEL_GCC)
    {
      sp_analyze_function (&analysis, graph, callees);
      if (sp_has_branch_or_switch_p (&graph->cfg))
        apply_model (&profile, model, &analysis);
      sp_add_callee_summary (callees, &analysis);
      sp_function_analysis_free (&analysis);
    }
  if (!profile.frequency)
    profile.frequency
        = sp_propagate_frequencies (&graph->cfg, profile.probability, nullptr);
  if (!record)
    return profile;

  free (profile.predicted_block_hotness);
  profile.predicted_block_hotness = nullptr;
  if (sp_record_executed_p (record))
    sp_apply_counts (&profile, graph, record, hot_threshold);
  else
    profile.hotness = SP_MIN_HOTNESS;
  return profile;
}

/* If the model also has trees, a second prediction gains neither accuracy nor
   speed.  */
bool
sp_predicts_after_inlining_p (const struct sp_model *model)
{
  return model->network.n_slots > 0
         && model->forests[SP_TASK_BRANCH].n_trees == 0;
}

void
sp_refine_profile (struct sp_function_profile *profile,
                   const struct sp_graph *graph, const struct sp_model *model)
{
  struct sp_function_analysis analysis;

  if (!sp_has_branch_or_switch_p (&graph->cfg))
    return;
  sp_analyze_function (&analysis, graph, &(struct sp_callee_summaries){});
  apply_model (profile, model, &analysis);
  sp_function_analysis_free (&analysis);
}
