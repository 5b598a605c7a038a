/* Value-based versioning: properties on generated and saved graphs with random
   common values, the invariants of a saved graph, and corrupted plans that the
   verifier must reject.

   $ run_unit_test versions_of_generated_graphs
   $ run_unit_test versions_of_saved_graphs
   $ run_unit_test divisor_is_invariant
   $ run_unit_test versions_must_not_overlap  */

#include "optimize/loops/versioning.h"

#include "optimize/loops/verify-loop-plans.h"
#include "support/memory.h"
#include "testsuite/cfg/unit/saved-graphs.h"
#include "testsuite/lib/functions.h"

#include <stdlib.h>
#include <string.h>

/* Give each invariant of GRAPH the common values 0 and 1.  */
static void
add_common_values (const struct sp_graph *graph,
                   struct sp_function_profile *profile)
{
  struct sp_invariants invariants = sp_find_invariants (graph);

  for (int i = 0; i < invariants.count; i++)
    for (int value = 0; value < 2; value++)
      *SP_APPEND (profile->invariants, profile->n_invariants)
          = (struct sp_common_invariant){ invariants.list[i].region,
                                          invariants.list[i].site, value,
                                          (3 + random_below (3)) / 10.0 };
  free (invariants.list);
}

/* Fail with the message CONTEXT, unless that is null.  */
static struct sp_failure_reason
reject_with_message (const struct sp_invariant *, const void *context)
{
  return sp_reject (context);
}

/* Return the fraction of the entries of REGION that the accepted versions in
   PLAN cover.  */
static double
get_coverage (const struct sp_version_plan *plan, int region)
{
  double coverage = 0;

  for (int i = 0; i < plan->n_versions; i++)
    if (plan->versions[i].invariant.region == region
        && !sp_failed_p (plan->versions[i].failure))
      coverage += plan->versions[i].fraction;
  return coverage;
}

/* A version of REGION duplicates only blocks that can be duplicated, and each
   loop either entirely or not at all.  */
static void
check_versioned_blocks (const struct sp_graph *graph,
                        const struct sp_function_profile *profile, int region)
{
  const struct sp_cfg *cfg = &graph->cfg;
  bool *versioned = sp_get_versioned_blocks (graph, profile, region);

  for (int b = 0; b < cfg->n_blocks; b++)
    {
      int header = cfg->block_info[b].loop;

      CHECK (!versioned[b]
             || !(graph->blocks[b].flags & SP_BLOCK_NO_DUPLICATE));
      CHECK (header == SP_NONE || versioned[b] == versioned[header]);
    }
  free (versioned);
}

/* Versions need a known hotness, a growth budget and the consent of the
   callback, and cover most entries of their region.  */
static void
check_versions (const struct sp_graph *graph,
                struct sp_function_profile *profile)
{
  int growth = random_below (8) ? 100 : 0;
  const char *message = random_below (8) ? nullptr : "rejected by the test";

  add_common_values (graph, profile);

  struct sp_version_plan plan = sp_plan_versions (
      graph, profile, growth, reject_with_message, message);
  CHECK_VALID (sp_verify_version_plan, graph, &plan);
  for (int i = 0; i < plan.n_versions; i++)
    if (!sp_failed_p (plan.versions[i].failure))
      {
        int region = plan.versions[i].invariant.region;

        CHECK (profile->hotness > 0 && growth > 0 && !message);
        CHECK (get_coverage (&plan, region) > 0.69);
        check_versioned_blocks (graph, profile, region);
        mark_case_relevant ();
      }
  free (plan.versions);
}

UNIT_TEST (versions_of_generated_graphs, 3000)
{
  for_generated_graph (check_versions);
}

UNIT_TEST (versions_of_saved_graphs, 100)
{
  for_each_saved_graph (check_versions);
}

/* The fourth parameter of scale_rows is the divisor in a nest of two loops.
   It is an invariant of both loops and of the function.  */
static void
check_divisor (const struct sp_graph *graph, struct sp_function_profile *)
{
  if (strcmp (graph->identity.name, "scale_rows") != 0)
    return;

  struct sp_invariants invariants = sp_find_invariants (graph);
  int n_regions = 0;

  for (int i = 0; i < invariants.count; i++)
    n_regions += invariants.list[i].value == graph->n_stmts + 3;
  CHECK (n_regions == 3);
  free (invariants.list);
  mark_case_relevant ();
}

UNIT_TEST (divisor_is_invariant, 1) { for_each_saved_graph (check_divisor); }

UNIT_TEST (versions_must_not_overlap, 1)
{
  struct test_function function
      = parse_function ("2t2:0.9 2f3:0.1 3t3:0.9 3f1:0.1", "aa");
  struct sp_version versions[]
      = { { .invariant.region = 2 }, { .invariant.region = 3 } };
  struct sp_version_plan plan = { versions, 2 };

#define CHECK_VERSIONS(...)                                                   \
  CHECK_REJECTED (__VA_ARGS__, sp_verify_version_plan, &function.graph, &plan)
  CHECK_VERSIONS (versions[1].invariant.region, SP_ENTRY, "overlap");
  CHECK_VERSIONS (versions[1].invariant.region, 2, "overlap");
  CHECK_VERSIONS (versions[1].invariant.region, SP_EXIT, "not a loop header");
  CHECK_VERSIONS (versions[1].probability, 2, "probability");
  free_function (&function);
  mark_case_relevant ();
}
