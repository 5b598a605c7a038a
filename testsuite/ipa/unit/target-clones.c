/* The planner of target clones accepts only functions with a loop and a
   reliable hotness, and more hotness never reverses an acceptance.

   $ run_unit_test target_clone_properties  */

#include "optimize/ipa/target-clones.h"
#include "testsuite/cfg/unit/saved-graphs.h"
#include "testsuite/lib/unit.h"

static void
check_target_clone (const struct sp_graph *graph,
                    struct sp_function_profile *profile)
{
  bool has_loop = false;

  if (sp_failed_p (sp_check_target_clone (graph, profile, false)))
    return;
  for (int b = 0; b < graph->cfg.n_blocks; b++)
    has_loop |= sp_loop_header_p (&graph->cfg, b);
  CHECK (has_loop);
  for (int s = 0; s < graph->n_stmts; s++)
    CHECK (graph->stmts[s].opcode != SP_OP_ASM);

  profile->hotness *= 10;
  CHECK (!sp_failed_p (sp_check_target_clone (graph, profile, false)));
  profile->confidence[SP_ENTRY] = SP_DEFAULT_CONFIDENCE;
  CHECK (sp_failed_p (sp_check_target_clone (graph, profile, false)));
  mark_case_relevant ();
}

UNIT_TEST (target_clone_properties, 300)
{
  for_each_saved_graph (check_target_clone);
}
