/* Feature attribution for the boosted trees, by decision paths.  Each split on
   a feature vector's path through a tree changes the expected score, and that
   change is attributed to the split's feature.  The contributions and the
   expected values of the roots add up exactly to the forest's score.  Model
   files do not store the number of training samples in a node, so a subtree is
   weighted by its number of leaves.  */

#include "predictor/explain/attribution.h"

#include "predictor/explain/condition-format.h"
#include "predictor/explain/feature-format.h"
#include "predictor/features/features.h"
#include "predictor/hints.h"
#include "profile/notes.h"
#include "support/json/lines.h"
#include "support/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum
{
  MAX_SUPPORTING = 4, /* Features listed for the predicted direction.  */
  MAX_OPPOSING = 1    /* Features listed against it.  */
};

/* Smaller contributions to the log-odds are not listed.  */
static const double min_contribution = 0.02;

/* Few names are in any one identifier class, so the subtree for a class that
   is present gets this fraction of its weight.  Otherwise the absence of every
   class would appear as a contribution.  */
static const double identifier_class_weight = 0.1;

struct sp_explainer
sp_create_explainer (const struct sp_model *model)
{
  const struct sp_forest *forest = &model->forests[SP_TASK_BRANCH];
  double *expected = SP_NEW (double, forest->n_nodes);
  double *weights = SP_NEW (double, forest->n_nodes);

  for (int i = forest->n_nodes - 1; i >= 0; i--)
    {
      const struct sp_tree_node *node = &forest->nodes[i];
      int left = i + 1, right = i + node->right_offset;

      if (!node->right_offset)
        {
          weights[i] = 1;
          expected[i] = (double)node->value / SP_LEAF_SCALE;
          continue;
        }
      if (sp_identifier_class_feature_p (&sp_feature_list[node->feature]))
        weights[right] *= identifier_class_weight;
      weights[i] = weights[left] + weights[right];
      expected[i]
          = (weights[left] * expected[left] + weights[right] * expected[right])
            / weights[i];
    }
  free (weights);
  return (struct sp_explainer){ model, expected };
}

void
sp_explainer_free (struct sp_explainer *explainer)
{
  free (explainer->expected);
}

/* Set each feature's element of CONTRIBUTIONS to its part of the trees'
   log-odds for ROW.  Return the bias, the sum of the roots' expected
   values.  */
static double
compute_contributions (const struct sp_explainer *explainer,
                       const int32_t *row, double *contributions)
{
  const struct sp_forest *forest = &explainer->model->forests[SP_TASK_BRANCH];
  const double *expected = explainer->expected;
  double bias = 0;

  memset (contributions, 0, SP_N_FEATURES * sizeof *contributions);
  for (int t = 0; t < forest->n_trees; t++)
    {
      int index = forest->roots[t];

      bias += expected[index];
      while (forest->nodes[index].right_offset)
        {
          const struct sp_tree_node *node = &forest->nodes[index];
          int next
              = index
                + (row[node->feature] < node->value ? 1 : node->right_offset);

          contributions[node->feature] += expected[next] - expected[index];
          index = next;
        }
    }
  return bias;
}

/* GCC's probabilities of the two successors are redundant, so attribute both
   of their CONTRIBUTIONS to canonical successor TRUE_INDEX.  */
static void
merge_guess_contributions (const union sp_features *features, int true_index,
                           double *contributions)
{
  const struct sp_successor_features *successors = features->site.successors;
  double *kept = &contributions[&successors[true_index].guess - features->row];
  double *dropped
      = &contributions[&successors[!true_index].guess - features->row];

  *kept += *dropped;
  *dropped = 0;
}

/* Return the feature with the largest contribution of the sign DIRECTION, 1 or
   -1, or SP_NONE if that is below min_contribution.  */
static int
find_largest_contribution (const double *contributions, int direction)
{
  int best = 0;

  for (int i = 1; i < SP_N_FEATURES; i++)
    if (direction * contributions[i] > direction * contributions[best])
      best = i;
  return direction * contributions[best] >= min_contribution ? best : SP_NONE;
}

static json_t *
probability_to_json (double log_odds)
{
  return json_integer (llround (sp_logistic (log_odds) * SP_PROB_BASE));
}

static void
add_reason (json_t *reasons, double log_odds, const char *text)
{
  json_array_append_new (
      reasons,
      json_pack ("[I, s]", llround (log_odds * SP_NOTE_ODDS_UNIT), text));
}

/* The function being explained.  */
struct explanation_state
{
  const struct sp_explainer *explainer;
  struct sp_function_analysis analysis;
  struct sp_prediction prediction;
  bool *hinted;
};

/* Add to NOTE the trees' probability for BLOCK's branch and its largest
   contributions.  The true edge is canonical successor TRUE_INDEX.  */
static void
add_reasons (json_t *note, const struct explanation_state *state, int block,
             int true_index)
{
  const struct sp_cfg *cfg = &state->analysis.graph->cfg;
  int predicted_sign
      = state->prediction.probability[cfg->first_succ[block]] < 0.5 ? -1 : 1;
  int sign = true_index == 0 ? 1 : -1;
  json_t *reasons = json_array ();
  union sp_features features;
  double contributions[SP_N_FEATURES];

  sp_compute_branch_features (&state->analysis, block, &features);
  double score = sign
                 * compute_contributions (state->explainer, features.row,
                                          contributions);
  merge_guess_contributions (&features, true_index, contributions);
  for (int i = 0; i < SP_N_FEATURES; i++)
    score += contributions[i] *= sign;
  json_object_set_new (note, "trees", probability_to_json (score));

  for (int n = 0; n < MAX_SUPPORTING + MAX_OPPOSING; n++)
    {
      int i = find_largest_contribution (contributions, n < MAX_SUPPORTING
                                                            ? predicted_sign
                                                            : -predicted_sign);
      if (i == SP_NONE)
        continue;

      char *text = sp_format_feature (features.row, i, true_index);
      add_reason (reasons, contributions[i], text);
      free (text);
      score -= contributions[i];
      contributions[i] = 0;
    }
  add_reason (reasons, score, "all else together");
  json_object_set_new (note, "reasons", reasons);
}

/* Record in NOTE that TEXT, and no trained model, decided the branch.  */
static void
set_decided_by (json_t *note, const char *text)
{
  json_object_set_new (note, "decided", json_string (text));
}

/* Add to NOTE how the probability of BLOCK's branch was predicted.  */
static void
explain_prediction (json_t *note, const struct explanation_state *state,
                    int block)
{
  const struct sp_graph *graph = state->analysis.graph;
  const struct sp_model *model = state->explainer->model;
  int true_index = sp_get_canonical_successor (graph, block, 0)
                   - graph->cfg.first_succ[block];

  if (sp_find_proven_exit (graph, block) != SP_NONE)
    json_object_set_new (
        note, "decided",
        json_sprintf ("a proven trip count: the test runs %d times",
                      graph->blocks[block].proven_trips));
  else if (sp_hinted_branch_p (graph, state->hinted, block))
    set_decided_by (note, "a hint: __builtin_expect, an attribute, or a path "
                          "that cannot return");
  else if (model->kind == SP_MODEL_RANDOM)
    set_decided_by (note, "a random number, as model=random requests");
  else
    {
      if (model->forests[SP_TASK_BRANCH].n_trees > 0)
        add_reasons (note, state, block, true_index);
      if (state->prediction.outputs)
        json_object_set_new (
            note, "network",
            probability_to_json (
                (true_index == 0 ? 1.0 : -1.0)
                * state->prediction.outputs[block][SP_OUTPUT_TAKEN]));
    }
}

/* Run inference on GRAPH, and complete each of NOTES, which is indexed by
   block.  */
static void
explain_predictions (json_t **notes, const struct sp_explainer *explainer,
                     const struct sp_graph *graph,
                     const struct sp_callee_summaries *callees)
{
  struct explanation_state state
      = { .explainer = explainer, .hinted = sp_find_hinted_edges (graph) };

  sp_analyze_function (&state.analysis, graph, callees);
  state.prediction = sp_run_inference (explainer->model, &state.analysis);
  for (int b = 0; b < graph->cfg.n_blocks; b++)
    if (notes[b])
      explain_prediction (notes[b], &state, b);
  sp_prediction_free (&state.prediction);
  sp_function_analysis_free (&state.analysis);
  free (state.hinted);
}

json_t **
sp_explain_branches (const struct sp_explainer *explainer,
                     const struct sp_graph *graph,
                     const struct sp_callee_summaries *callees,
                     enum sp_profile_source source)
{
  json_t **notes = SP_NEW (json_t *, graph->cfg.n_blocks);

  for (int b = 0; b < graph->cfg.n_blocks; b++)
    if (sp_branch_p (&graph->cfg, b))
      {
        char *condition = sp_format_condition (graph, b);

        notes[b]
            = json_pack ("{s:o}", "test", sp_make_json_string (condition));
        free (condition);
        if (source != SP_SOURCE_PREDICTED)
          set_decided_by (notes[b], source == SP_SOURCE_GUESSED
                                        ? "GCC's guess, as model=gcc requests"
                                        : "the profile that the compile used, "
                                          "if the branch ran there");
      }
  if (source == SP_SOURCE_PREDICTED && sp_has_branch_or_switch_p (&graph->cfg))
    explain_predictions (notes, explainer, graph, callees);
  return notes;
}
