/* Verify a function profile: every number is finite and in range, every index
   is valid, and each block's probabilities sum to 1.  */

#include "ir/verify.h"

#include <math.h>

/* The tolerance on the sum of a block's probabilities.  */
static const double sum_tolerance = 1e-3;

/* Verify the probabilities of BLOCK's successor edges.  GCC's own may not sum
   to 1 after its transformations, and PROFILE inherits that error.  */
static bool
verify_probabilities (const struct sp_graph *graph,
                      const struct sp_function_profile *profile, int block,
                      struct sp_error *error)
{
  const struct sp_cfg *cfg = &graph->cfg;
  double sum = 0, guessed_sum = 0;

  SP_FOR_EACH_SUCC (e, cfg, block)
    {
      SP_REQUIRE (sp_finite_nonnegative_p (profile->probability[e]),
                  "edge %d has the probability %g", e,
                  profile->probability[e]);
      sum += profile->probability[e];
      guessed_sum += graph->edge_info[e].guess;
    }

  /* Each guess is rounded to one unit of SP_PROB_BASE.  */
  double rounding = sp_n_succs (cfg, block);
  if (fabs (guessed_sum - SP_PROB_BASE) <= rounding)
    SP_REQUIRE (fabs (sum - 1) <= sum_tolerance + rounding / SP_PROB_BASE,
                "the probabilities of block %d sum to %g", block, sum);
  return true;
}

static bool
verify_block (const struct sp_function_profile *profile, int block,
              struct sp_error *error)
{
  SP_REQUIRE (sp_finite_nonnegative_p (profile->frequency[block]),
              "block %d has the frequency %g", block,
              profile->frequency[block]);
  SP_REQUIRE (sp_valid_probability_p (profile->confidence[block]),
              "block %d has the confidence %g", block,
              profile->confidence[block]);
  SP_REQUIRE (sp_valid_probability_p (profile->miss_rate[block]),
              "block %d has the misprediction rate %g", block,
              profile->miss_rate[block]);
  SP_REQUIRE (sp_finite_nonnegative_p (profile->trips[block]),
              "block %d has the trip count %g", block, profile->trips[block]);
  SP_REQUIRE (
      !profile->predicted_block_hotness
          || sp_finite_nonnegative_p (profile->predicted_block_hotness[block]),
      "block %d has the predicted hotness %g", block,
      profile->predicted_block_hotness[block]);
  return true;
}

static bool
verify_common_values (const struct sp_graph *graph,
                      const struct sp_function_profile *profile,
                      struct sp_error *error)
{
  for (int i = 0; i < profile->n_values; i++)
    SP_REQUIRE (sp_valid_index_p (profile->values[i].stmt, graph->n_stmts)
                    && sp_valid_probability_p (profile->values[i].fraction),
                "common value %d has an invalid statement or fraction", i);
  for (int i = 0; i < profile->n_lengths; i++)
    SP_REQUIRE (sp_valid_index_p (profile->lengths[i].stmt, graph->n_stmts),
                "length histogram %d has an invalid statement", i);
  for (int i = 0; i < profile->n_invariants; i++)
    SP_REQUIRE (
        sp_valid_index_p (profile->invariants[i].region, graph->cfg.n_blocks)
            && sp_valid_probability_p (profile->invariants[i].fraction),
        "invariant %d has an invalid region or fraction", i);
  for (int i = 0; i < profile->n_targets; i++)
    {
      const struct sp_likely_target *target = &profile->targets[i];

      SP_REQUIRE (sp_valid_index_p (target->stmt, graph->n_stmts)
                      && sp_indirect_call_p (&graph->stmts[target->stmt])
                      && sp_valid_probability_p (target->fraction),
                  "call target %d has an invalid statement or fraction", i);
    }
  return true;
}

bool
sp_verify_function_profile (const struct sp_graph *graph,
                            const struct sp_function_profile *profile,
                            struct sp_error *error)
{
  SP_REQUIRE (sp_finite_nonnegative_p (profile->hotness),
              "the function has the hotness %g", profile->hotness);
  for (int b = 0; b < graph->cfg.n_blocks; b++)
    if (!verify_probabilities (graph, profile, b, error)
        || !verify_block (profile, b, error))
      return false;
  return verify_common_values (graph, profile, error);
}
