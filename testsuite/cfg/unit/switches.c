/* Switch peeling: properties on generated and saved graphs, the expected plan
   for an example, and corrupted plans that the verifier must reject.

   $ run_unit_test switches_of_generated_graphs
   $ run_unit_test switches_of_saved_graphs
   $ run_unit_test switch_peels_dominant_cases
   $ run_unit_test switch_peels_minority_cases_only_if_measured  */

#include "optimize/cfg/switches.h"

#include "optimize/cfg/verify-cfg-plans.h"
#include "support/memory.h"
#include "testsuite/cfg/unit/saved-graphs.h"
#include "testsuite/lib/functions.h"

#include <stdlib.h>

/* Plan as if each edge had one label.  */
static struct sp_switch_plan
plan_switches (const struct sp_graph *graph,
               const struct sp_function_profile *profile)
{
  struct sp_case_labels *labels
      = SP_NEW (struct sp_case_labels, graph->cfg.n_edges);

  for (int e = 0; e < graph->cfg.n_edges; e++)
    labels[e] = (struct sp_case_labels){ 1, true };

  struct sp_switch_plan plan = sp_plan_switches (graph, profile, labels);
  free (labels);
  return plan;
}

/* A peeled case takes more than a quarter of the executions that reach its
   test, and is hot if hotness is known.  */
static void
check_switches (const struct sp_graph *graph,
                struct sp_function_profile *profile)
{
  struct sp_switch_plan plan = plan_switches (graph, profile);
  int block = SP_NONE;
  double remaining = 1;

  CHECK_VALID (sp_verify_switch_plan, graph, &plan);
  for (int i = 0; i < plan.n_cases; i++)
    {
      int e = plan.cases[i].edge;
      double probability = profile->probability[e];

      if (graph->cfg.edges[e].src != block)
        remaining = 1;
      block = graph->cfg.edges[e].src;
      if (sp_failed_p (plan.cases[i].failure))
        continue;
      CHECK (probability > remaining / 4);
      CHECK (profile->hotness == 0
             || sp_get_block_hotness (profile, block) * probability >= 1);
      remaining -= probability;
      mark_case_relevant ();
    }
  sp_switch_plan_free (&plan);
}

UNIT_TEST (switches_of_generated_graphs, 2000)
{
  for_generated_graph (check_switches);
}

UNIT_TEST (switches_of_saved_graphs, 100)
{
  for_each_saved_graph (check_switches);
}

UNIT_TEST (switch_peels_dominant_cases, 1)
{
  struct test_function function = parse_function (
      "2c3:0.15 2c4:0.8 2c5:0.03 2d6:0.02 3-1 4-1 5-1 6-1", "acccc");
  struct sp_graph *graph = &function.graph;
  struct sp_switch_plan plan = plan_switches (graph, &function.profile);

  CHECK (plan.n_cases == 2 && !sp_failed_p (plan.cases[0].failure)
         && !sp_failed_p (plan.cases[1].failure));
  CHECK (plan.cases[0].edge == find_edge (&graph->cfg, 2, 4));
  CHECK (plan.cases[1].edge == find_edge (&graph->cfg, 2, 3));

#define CHECK_CASES(...)                                                      \
  CHECK_REJECTED (__VA_ARGS__, sp_verify_switch_plan, graph, &plan)
  CHECK_CASES (plan.cases[0].edge, 0, "does not leave a switch");
  CHECK_CASES (plan.cases[1].edge, plan.cases[0].edge, "peeled twice");
  CHECK_CASES (plan.cases[1].edge, find_edge (&graph->cfg, 2, 6), "default");
  sp_switch_plan_free (&plan);
  free_function (&function);
  mark_case_relevant ();
}

UNIT_TEST (switch_peels_minority_cases_only_if_measured, 1)
{
  struct test_function function = parse_function (
      "2c3:0.4 2c4:0.25 2c5:0.2 2c6:0.1 2d7:0.05 3-1 4-1 5-1 6-1 7-1",
      "accccc");

  for (int is_measured = 0; is_measured < 2; is_measured++)
    {
      function.profile.confidence[2] = is_measured ? 1 : 0.9;

      struct sp_switch_plan plan
          = plan_switches (&function.graph, &function.profile);
      CHECK (plan.n_cases == (is_measured ? 3 : 0));
      sp_switch_plan_free (&plan);
    }
  free_function (&function);
  mark_case_relevant ();
}
