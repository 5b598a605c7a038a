/* The planner of indirect call promotion gives valid plans for saved and
   generated graphs, and the expected one for an example.  Its verifier rejects
   corrupted plans.

   $ run_unit_test call_promotion_properties
   $ run_unit_test call_promotion_of_two_targets  */

#include "optimize/growth-budget.h"
#include "optimize/ipa/verify-ipa.h"
#include "optimize/params.h"
#include "support/memory.h"
#include "testsuite/cfg/unit/saved-graphs.h"
#include "testsuite/lib/functions.h"

#include <math.h>
#include <stdlib.h>

/* Every target can be inlined; the one named "lto" only at link time.  */
static struct sp_target_info
get_target_info (const struct sp_likely_target *target, const void *)
{
  return (struct sp_target_info){ .at_link
                                  = strcmp (target->name, "lto") == 0 };
}

static void
add_target (struct sp_function_profile *profile, int stmt, double fraction,
            const char *name)
{
  *SP_APPEND (profile->targets, profile->n_targets)
      = (struct sp_likely_target){ stmt, fraction, name, "" };
}

/* Only hot calls are promoted, only to a dominant target, and only within the
   growth budget.  */
static void
check_promotions (const struct sp_graph *graph,
                  struct sp_function_profile *profile)
{
  int growth = random_below (10);
  long size = 0;

  for (int s = 0; s < graph->n_stmts; s++)
    if (sp_indirect_call_p (&graph->stmts[s]))
      {
        double fraction = (3 + random_below (8)) / 10.0;

        add_target (profile, s, fraction, random_below (2) ? "lto" : "first");
        add_target (profile, s, SP_MIN (fraction, 1 - fraction), "second");
      }

  struct sp_promotion_plan plan
      = sp_plan_promotions (graph, profile, growth, get_target_info, nullptr);
  CHECK_VALID (sp_verify_promotion_plan, graph, &plan);
  for (int i = 0; i < plan.n_promotions; i++)
    {
      const struct sp_promotion *promotion = &plan.promotions[i];
      const struct sp_stmt *call = &graph->stmts[promotion->target->stmt];

      if (sp_failed_p (promotion->failure))
        continue;
      CHECK (sp_get_block_hotness (profile, call->block) >= 1);
      CHECK (promotion->probability
             >= (promotion->at_link
                     ? sp_params.call_promotion_lto_min_probability
                     : sp_params.call_promotion_min_probability));
      size += call->size + sp_params.call_promotion_check_size;
      mark_case_relevant ();
    }
  CHECK (size <= sp_get_growth_budget (
             graph, sp_params.call_promotion_size_allowance, growth));
  free (plan.promotions);
}

UNIT_TEST (call_promotion_properties, 100)
{
  for_each_saved_graph (check_promotions);
  for (int i = 0; i < 20; i++)
    for_generated_graph (check_promotions);
}

UNIT_TEST (call_promotion_of_two_targets, 1)
{
  struct test_function function = parse_function ("2-3 3-1", "ic");
  const struct sp_graph *graph = &function.graph;

  add_target (&function.profile, 0, 0.6, "first");
  add_target (&function.profile, 0, 0.3, "second");

  struct sp_promotion_plan plan = sp_plan_promotions (
      graph, &function.profile, 100, get_target_info, nullptr);
  CHECK (plan.n_promotions == 2 && !sp_failed_p (plan.promotions[1].failure));
  CHECK (fabs (plan.promotions[0].probability - 0.6) < 1e-9);
  CHECK (fabs (plan.promotions[1].probability - 0.75) < 1e-9);

#define CHECK_PLAN_REJECTED(...)                                              \
  CHECK_REJECTED (__VA_ARGS__, sp_verify_promotion_plan, graph, &plan)
  CHECK_PLAN_REJECTED (plan.promotions[0].probability, 1, "probability 1");
  CHECK_PLAN_REJECTED (plan.promotions[0].at_link, true, "link-time");
  CHECK_PLAN_REJECTED (function.profile.targets[0].stmt, 1, "not an indirect");
  free (plan.promotions);
  free_function (&function);
  mark_case_relevant ();
}
