/* Inference with a model: evaluate its trees and its network for each branch
   and switch case of a function, and take the weighted mean of their
   log-odds.  */

#include "predictor/model.h"

#include "ir/function-profile.h"
#include "predictor/features/features.h"
#include "predictor/gnn/inference.h"
#include "support/hash.h"
#include "support/memory.h"

#include <stdlib.h>

/* The network's weight in the blend, if the model also has trees.  */
static const double network_weight = 0.5;

/* The C library's exp differs between hosts in its last bits, so compute exp
   (-LOG_ODDS) by scaling and squaring: a Taylor polynomial at -LOG_ODDS /
   1024, squared ten times.  */
double
sp_logistic (double log_odds)
{
  /* The clamp also turns a NaN into a finite number.  */
  double x = -SP_MAX (SP_MIN (log_odds, 16), -16) / 1024;
  double power = 1 + x * (1 + x / 2 * (1 + x / 3));

  for (int i = 0; i < 10; i++)
    power *= power;
  return 1 / (1 + power);
}

/* Return a pseudorandom probability for edge E under SEED.  Half of the
   results are uniform, and half are within 2% of 0 or 1.  */
static double
get_random_probability (const struct sp_graph *graph, uint64_t seed, int e)
{
  uint64_t bits
      = sp_hash_combine (sp_hash_string (seed, graph->identity.name), e);
  double uniform = (double)(bits >> 40) / (1 << 24);

  if (bits & 1)
    return uniform;
  return bits & 2 ? uniform / 50 : 1 - uniform / 50;
}

double
sp_get_random_hotness (const struct sp_graph *graph, uint64_t seed)
{
  return sp_level_to_hotness (
      (int)(sp_hash_string (~seed, graph->identity.name) % 24) - 4);
}

struct inference_state
{
  const struct sp_model *model;
  const struct sp_function_analysis *analysis;
  double *tree_log_odds; /* Indexed by edge.  */
};

/* Return the trees for the task of edge E.  */
static const struct sp_forest *
get_forest (const struct inference_state *state, int e)
{
  const struct sp_cfg *cfg = &state->analysis->graph->cfg;

  return &state->model
              ->forests[sp_switch_p (cfg, cfg->edges[e].src) ? SP_TASK_CASE
                                                             : SP_TASK_BRANCH];
}

/* Store the trees' log-odds for edge E, which has FEATURES, in CONTEXT, an
   inference_state.  */
static void
evaluate_trees (int e, const union sp_features *features, void *context)
{
  struct inference_state *state = context;

  state->tree_log_odds[e]
      = sp_evaluate_forest (get_forest (state, e), features->row);
}

/* Return a new array of the network's outputs.  The encoding computes all
   feature vectors, so evaluate the trees on them too.  */
static sp_gnn_outputs *
evaluate_network (struct inference_state *state)
{
  struct sp_encoding encoding;

  sp_encode_function (&encoding, state->analysis,
                      &(struct sp_feature_observer){ evaluate_trees, state });
  sp_gnn_outputs *outputs
      = sp_run_gnn_inference (&state->model->network, &encoding);
  sp_encoding_free (&encoding);
  return outputs;
}

/* Return the probability of edge E, which is canonical successor 0 of a branch
   or a switch case.  OUTPUTS are the network's for it, or null.  */
static double
predict_edge (struct inference_state *state, int e, const float *outputs)
{
  const struct sp_model *model = state->model;
  const double *log_odds = &state->tree_log_odds[e];
  union sp_features features;

  if (model->kind == SP_MODEL_RANDOM)
    return get_random_probability (state->analysis->graph, model->seed, e);
  if (outputs)
    {
      double weight = get_forest (state, e)->n_trees ? network_weight : 1;
      return sp_logistic (*log_odds
                          + weight * (outputs[SP_OUTPUT_TAKEN] - *log_odds));
    }
  sp_compute_edge_features (state->analysis, e, &features);
  evaluate_trees (e, &features, state);
  return sp_logistic (*log_odds);
}

struct sp_prediction
sp_run_inference (const struct sp_model *model,
                  const struct sp_function_analysis *analysis)
{
  const struct sp_graph *graph = analysis->graph;
  const struct sp_cfg *cfg = &graph->cfg;
  struct inference_state state
      = { model, analysis, SP_NEW (double, cfg->n_edges) };
  double *probability = SP_NEW (double, cfg->n_edges);
  sp_gnn_outputs *outputs
      = model->network.n_slots ? evaluate_network (&state) : nullptr;
  int case_node = cfg->n_blocks;

  for (int b = 0; b < cfg->n_blocks; b++)
    if (sp_branch_p (cfg, b))
      {
        int first = sp_get_canonical_successor (graph, b, 0);

        probability[first]
            = predict_edge (&state, first, outputs ? outputs[b] : nullptr);
        probability[sp_get_canonical_successor (graph, b, 1)]
            = 1 - probability[first];
      }
    else if (sp_switch_p (cfg, b))
      SP_FOR_EACH_SUCC (e, cfg, b)
        probability[e] = predict_edge (
            &state, e, outputs ? outputs[case_node++] : nullptr);
  free (state.tree_log_odds);
  return (struct sp_prediction){ probability, outputs };
}

void
sp_prediction_free (struct sp_prediction *prediction)
{
  free (prediction->probability);
  free (prediction->outputs);
}
