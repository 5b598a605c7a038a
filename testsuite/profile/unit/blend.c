/* Whatever the counts of tests are, their blend with a prediction is a valid
   profile, lies between the two, and does not lower the hotness.

   $ run_unit_test blend_stays_between_evidence_and_prediction
   $ run_unit_test blend_trusts_independent_evidence
   $ run_unit_test blend_finds_hot_code_in_short_suites  */

#include "optimize/annotation/blend.h"

#include "testsuite/lib/functions.h"

#include <math.h>

static const double tolerance = 1e-9;

static const struct sp_profile suite
    = { .runs = 100, .test_runs = 100, .test_max_count = 10000000 };

static struct sp_record
make_test_record (const struct sp_graph *graph, int64_t runs)
{
  struct sp_record record = sp_record_from_graph (graph);

  record.from_tests = true;
  record.tests.runs = runs;
  sp_cfg_index (&record.cfg);
  return record;
}

static enum sp_blend_result
blend_record (struct test_function *function, const struct sp_record *record)
{
  return sp_blend_counts (&function->profile, &function->graph,
                          &(struct sp_weak_evidence){ record, &suite, false },
                          &sp_fitted_blend_constants);
}

UNIT_TEST (blend_stays_between_evidence_and_prediction, 2000)
{
  static const int max_counts[] = { 2, 100, 1000000 };
  struct test_function function = generate_function ();
  const struct sp_cfg *cfg = &function.graph.cfg;
  const struct sp_function_profile *profile = &function.profile;
  struct sp_record record
      = make_test_record (&function.graph, 1 + random_below (100));
  int max_count = max_counts[random_below (3)];
  double predicted[3 * MAX_BLOCKS * MAX_BLOCKS], hotness = profile->hotness;

  for (int e = 0; e < cfg->n_edges; e++)
    {
      record.edges[e].weight = random_below (3) ? random_below (max_count) : 0;
      predicted[e] = profile->probability[e];
    }

  enum sp_blend_result result = blend_record (&function, &record);
  CHECK_VALID (sp_verify_function_profile, &function.graph, profile);
  for (int e = 0; e < cfg->n_edges; e++)
    {
      double executions = sp_sum_outgoing_weights (&record, cfg->edges[e].src);
      double blended = profile->probability[e];

      if (executions < sp_fitted_blend_constants.min_executions)
        CHECK (blended == predicted[e]);
      else
        {
          double measured = (double)record.edges[e].weight / executions;

          CHECK (blended >= fmin (measured, predicted[e]) - tolerance);
          CHECK (blended <= fmax (measured, predicted[e]) + tolerance);
          CHECK ((blended > 0) == (predicted[e] > 0));
          mark_case_relevant ();
        }
    }
  if (result == SP_BLEND_HOT)
    CHECK (sp_get_max_hotness (profile, &function.graph) >= 1 - tolerance);
  else
    CHECK (result == SP_BLEND_CORRECTED ? profile->hotness >= hotness
                                        : profile->hotness == hotness);
  sp_record_free (&record);
  free_function (&function);
}

/* Return the blended probability of an edge that is predicted at 20%, and that
   RUNS processes took in all of its EXECUTIONS.  FLAGS are those of the call
   in its destination.  */
static double
get_blended_probability (int64_t executions, int64_t runs, int flags)
{
  struct test_function function
      = parse_function ("2t3:0.2 2f4:0.8 3-4 4-1", "aca");
  struct sp_graph *graph = &function.graph;
  struct sp_record record = make_test_record (graph, runs);
  int e = find_edge (&graph->cfg, 2, 3);

  graph->stmts[graph->blocks[3].first_stmt].flags = flags;
  record.edges[0].weight = record.edges[e].weight = executions;
  blend_record (&function, &record);

  double probability = function.profile.probability[e];
  sp_record_free (&record);
  free_function (&function);
  return probability;
}

UNIT_TEST (blend_trusts_independent_evidence, 1)
{
  double plentiful = get_blended_probability (1000000, 100, 0);

  CHECK (plentiful > 0.75 && plentiful < 0.99);
  CHECK (get_blended_probability (1000000, 1, 0) < plentiful);
  CHECK (get_blended_probability (100, 100, 0) < plentiful);
  CHECK (get_blended_probability (3, 3, 0) == 0.2);
  CHECK (get_blended_probability (1000000, 100, SP_STMT_COLD)
         < 0.2 + tolerance);
  mark_case_relevant ();
}

/* Return the hotness of a function that ran EXECUTIONS times, in a suite whose
   maximum count is MAX_COUNT, or 0 unless it is measured to be hot.  */
static double
get_blended_hotness (int64_t executions, int64_t max_count)
{
  const struct sp_profile profile
      = { .runs = 1, .test_runs = 1, .test_max_count = max_count };
  struct test_function function = parse_function ("2-1", "a");
  struct sp_record record = make_test_record (&function.graph, 1);

  record.edges[0].weight = record.edges[1].weight = executions;
  function.profile.hotness = 0.5;

  enum sp_blend_result result = sp_blend_counts (
      &function.profile, &function.graph,
      &(struct sp_weak_evidence){ &record, &profile, false },
      &sp_fitted_blend_constants);
  double hotness = result == SP_BLEND_HOT ? function.profile.hotness : 0;
  sp_record_free (&record);
  free_function (&function);
  return hotness;
}

UNIT_TEST (blend_finds_hot_code_in_short_suites, 1)
{
  double in_short_suite = get_blended_hotness (200, 2000);

  CHECK (in_short_suite > 100);
  CHECK (get_blended_hotness (200000, 2000000) > in_short_suite);
  CHECK (get_blended_hotness (200, 2000000000) == 0);
  CHECK (get_blended_hotness (10, 10) == 0);
  mark_case_relevant ();
}
