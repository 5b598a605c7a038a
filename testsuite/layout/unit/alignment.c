/* The planner of alignment gives valid plans for saved and generated graphs,
   and the expected one for an example.  Its verifier rejects corrupted plans.

   $ run_unit_test alignment_properties
   $ run_unit_test alignment_of_hot_loop  */

#include "optimize/layout/verify-layout.h"
#include "testsuite/cfg/unit/saved-graphs.h"
#include "testsuite/lib/functions.h"

#include <stdlib.h>

/* An aligned block is reached by jumps more often than through its padding,
   and is not known to be rarely executed.  */
static void
check_alignment (const struct sp_graph *graph,
                 struct sp_function_profile *profile)
{
  struct sp_machine_cfg code
      = lower_function (&(struct test_function){ *graph, *profile }, 0);
  int growth = random_below (100);
  struct sp_block_alignment *plan = sp_plan_alignment (&code, growth);

  CHECK_VALID (sp_verify_alignment_plan, &code, plan, growth);
  for (int b = 0; b < code.cfg.n_blocks; b++)
    if (plan[b].max_skip > 0)
      {
        double jumps = 0, fallthrus = 0;

        SP_FOR_EACH_PRED (e, &code.cfg, b)
          if (sp_fallthru_p (&code.cfg.edges[e]))
            fallthrus += code.flow[e];
          else
            jumps += code.flow[e];
        CHECK (jumps > fallthrus && !sp_failed_p (plan[b].failure));
        CHECK (!sp_may_drop_alignment_p (&code, code.blocks[b].frequency));
        mark_case_relevant ();
      }
  free (plan);
  sp_machine_cfg_free (&code);
}

UNIT_TEST (alignment_properties, 100)
{
  for_each_saved_graph (check_alignment);
  for (int i = 0; i < 20; i++)
    for_generated_graph (check_alignment);
}

/* A loop of 20 bytes spans two lines if it starts in the last 19 bytes of a
   line.  GCC's secondary alignment to 8 bytes rounds that up to 23.  */
UNIT_TEST (alignment_of_hot_loop, 1)
{
  struct test_function function
      = parse_function ("2-3 3t3:0.99 3f4:0.01 4-1", "aaa");
  struct sp_machine_cfg code = lower_function (&function, 20);
  struct sp_block_alignment *plan = sp_plan_alignment (&code, 0);

  CHECK (plan[0].max_skip == SP_DEFAULT_ALIGNMENT && plan[1].max_skip == 23
         && plan[2].max_skip == SP_DEFAULT_ALIGNMENT);

#define CHECK_PLAN_REJECTED(...)                                              \
  CHECK_REJECTED (__VA_ARGS__, sp_verify_alignment_plan, &code, plan, 0)
  CHECK_PLAN_REJECTED (plan[2].max_skip, 64, "block 2 has the max_skip 64");
  CHECK_PLAN_REJECTED (plan[2].max_skip, 63, "exceeds the budget");
  free (plan);
  sp_machine_cfg_free (&code);
  free_function (&function);
  mark_case_relevant ();
}
