/* The planner of dispatch threading gives valid plans for saved and generated
   graphs, and the expected one for an example.  Its verifier rejects corrupted
   plans.

   $ run_unit_test dispatch_threading_properties
   $ run_unit_test dispatch_threading_prefers_likely_cases  */

#include "optimize/layout/verify-layout.h"
#include "optimize/params.h"
#include "support/memory.h"
#include "testsuite/cfg/unit/saved-graphs.h"
#include "testsuite/lib/functions.h"

#include <stdlib.h>

/* Each copy is small and replaces a likely jump, and every original block
   keeps a predecessor.  */
static void
check_dispatch (const struct sp_graph *graph,
                struct sp_function_profile *profile)
{
  const struct sp_cfg *cfg = &graph->cfg;
  int growth = random_below (5), *n_redirected = SP_NEW (int, cfg->n_blocks);
  struct sp_dispatch_plan plan = sp_plan_dispatch (graph, profile, growth);

  CHECK_VALID (sp_verify_dispatch_plan, graph, &plan, growth);
  for (int i = 0; i < plan.n_copies; i++)
    if (!sp_failed_p (plan.copies[i].failure))
      {
        const struct sp_edge *edge = &cfg->edges[plan.copies[i].edge];

        CHECK (plan.copies[i].size <= sp_params.dispatch_max_path_size);
        CHECK (edge->dest != edge->src + 1
               && profile->probability[plan.copies[i].edge] > 0.5);
        n_redirected[edge->dest]++;
        CHECK (n_redirected[edge->dest] < sp_n_preds (cfg, edge->dest));
        mark_case_relevant ();
      }
  sp_dispatch_plan_free (&plan);
  free (n_redirected);
}

UNIT_TEST (dispatch_threading_properties, 100)
{
  for_each_saved_graph (check_dispatch);
  for (int i = 0; i < 30; i++)
    for_generated_graph (check_dispatch);
}

/* A budget of 1% is 4 instructions, or two copies of block 3.  */
UNIT_TEST (dispatch_threading_prefers_likely_cases, 1)
{
  struct test_function function = parse_function (
      "2-3 3c4:0.5 3c5:0.09 3c6:0.4 3c7:0.01 4-3 5-3 6-3 7-1", "aaaaaa");
  struct sp_graph *graph = &function.graph;
  int growth = 1;
  struct sp_dispatch_plan plan
      = sp_plan_dispatch (graph, &function.profile, growth);

  CHECK (plan.n_copies == 3);
  for (int i = 0; i < 3; i++)
    {
      CHECK (plan.copies[i].edge == find_edge (&graph->cfg, 4 + i, 3));
      CHECK (sp_failed_p (plan.copies[i].failure) == (i == 1));
    }
  CHECK (plan.copies[1].failure.value == 2
         && plan.copies[1].failure.limit == 0);

#define CHECK_PLAN_REJECTED(...)                                              \
  CHECK_REJECTED (__VA_ARGS__, sp_verify_dispatch_plan, graph, &plan, growth)
  struct sp_dispatch_copy empty = { .edge = plan.copies[2].edge };
  CHECK_PLAN_REJECTED (plan.copies[1].failure.message, nullptr,
                       "growth of 6 exceeds");
  CHECK_PLAN_REJECTED (plan.copies[2], empty,
                       "does not end in an indirect jump");
  CHECK_PLAN_REJECTED (graph->blocks[3].flags, SP_BLOCK_NO_DUPLICATE,
                       "duplicated");
  sp_dispatch_plan_free (&plan);
  free_function (&function);
  mark_case_relevant ();
}
