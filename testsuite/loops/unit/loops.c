/* The plan for GCC's loop optimizers: properties on generated and saved
   graphs, the expected plans for examples, and corrupted plans that the
   verifier must reject.

   $ run_unit_test loop_plans_of_generated_graphs
   $ run_unit_test loop_plans_of_saved_graphs
   $ run_unit_test recurrences_of_saved_graphs
   $ run_unit_test unrolling_needs_proven_trip_count  */

#include "optimize/loops/loops.h"

#include "optimize/loops/loop-properties.h"
#include "optimize/loops/verify-loop-plans.h"
#include "optimize/transformations.h"
#include "testsuite/cfg/unit/saved-graphs.h"
#include "testsuite/lib/functions.h"

#include <string.h>

/* Whether the innermost loop at HEADER has a statement with OPCODE, other than
   a multiplication by a constant.  */
static bool
loop_has_opcode_p (const struct sp_graph *graph, int header,
                   enum sp_opcode opcode)
{
  for (int s = 0; s < graph->n_stmts; s++)
    {
      const struct sp_stmt *stmt = &graph->stmts[s];
      bool matches = stmt->opcode == opcode
                     && graph->cfg.block_info[stmt->block].loop == header;

      for (int i = 0; matches && opcode == SP_OP_MULTIPLY && i < 2; i++)
        matches = sp_get_operand (graph, stmt, i)->kind != SP_OPERAND_INTEGER;
      if (matches)
        return true;
    }
  return false;
}

/* Check that the loop of EXEMPTION has the property that its reason names.  */
static void
check_exemption_reason (const struct sp_graph *graph,
                        const struct sp_function_profile *profile,
                        const struct sp_rejected_loop *exemption)
{
  const char *message = exemption->failure.message;

  if (strstr (message, "variable stride"))
    CHECK (loop_has_opcode_p (graph, exemption->header, SP_OP_MULTIPLY));
  else if (strstr (message, "costly reduction"))
    CHECK (!sp_hotness_reliable_p (profile)
           && !loop_has_opcode_p (graph, exemption->header, SP_OP_STORE));
  else
    CHECK (exemption->failure.value < exemption->failure.limit);
}

/* An unrolled loop has no call and fits the size limit.  Only measured, very
   hot functions are peeled.  An exempt loop is protected, or is innermost and
   has a valid reason.  */
static void
check_loop_plan (const struct sp_graph *graph,
                 struct sp_function_profile *profile)
{
  int max_size = 20 * random_below (6);
  struct sp_loop_plan plan = sp_plan_loops (graph, profile, max_size);

  CHECK_VALID (sp_verify_loop_plan, graph, &plan);
  for (int i = 0; i < plan.n_unrollings; i++)
    {
      int header = plan.unrollings[i].header;

      CHECK (!sp_loop_has_call_p (graph, header));
      CHECK (sp_get_loop_size (graph, header) * plan.unrollings[i].trips
             <= max_size);
      mark_case_relevant ();
    }
  if (plan.transformations >> SP_TRANSFORM_LOOP_PEELING & 1)
    CHECK (sp_hotness_reliable_p (profile)
           && sp_get_max_hotness (profile, graph) >= 100);
  for (int i = 0; i < plan.n_exemptions; i++)
    {
      const struct sp_rejected_loop *exemption = &plan.exemptions[i];

      CHECK (plan.transformations >> SP_TRANSFORM_VECTORIZATION & 1);
      if (strcmp (exemption->failure.message, SP_ADDS_JUMP_MESSAGE) == 0)
        {
          CHECK (plan.has_protected_loops);
          continue;
        }
      CHECK (sp_innermost_loop_p (&graph->cfg, exemption->header));
      check_exemption_reason (graph, profile, exemption);
    }
  sp_loop_plan_free (&plan);
}

UNIT_TEST (loop_plans_of_generated_graphs, 3000)
{
  struct test_function function = generate_function ();
  struct sp_graph *graph = &function.graph;

  for (int b = 0; b < graph->cfg.n_blocks; b++)
    if (sp_branch_p (&graph->cfg, b))
      graph->blocks[b].proven_trips = random_below (20);
  check_loop_plan (graph, &function.profile);
  free_function (&function);
}

UNIT_TEST (loop_plans_of_saved_graphs, 100)
{
  for_each_saved_graph (check_loop_plan);
}

/* Only the hash function has recurrences, one for each lane.  */
static void
check_recurrences (const struct sp_graph *graph,
                   struct sp_function_profile *profile)
{
  struct sp_loop_plan plan = sp_plan_loops (graph, profile, 200);

  for (int i = 0; i < plan.n_recurrence_loops; i++)
    {
      const struct sp_recurrence_loop *loop = &plan.recurrence_loops[i];

      CHECK (strcmp (graph->identity.name, "hash_two_lanes") == 0);
      CHECK (loop->n_multiplications == 2
             && loop->multiplications[0] != loop->multiplications[1]);
      for (int j = 0; j < loop->n_multiplications; j++)
        {
          const struct sp_stmt *stmt = &graph->stmts[loop->multiplications[j]];

          CHECK (stmt->opcode == SP_OP_MULTIPLY
                 && sp_in_loop_p (&graph->cfg, stmt->block, loop->header));
        }
      mark_case_relevant ();
    }
  sp_loop_plan_free (&plan);
}

UNIT_TEST (recurrences_of_saved_graphs, 50)
{
  for_each_saved_graph (check_recurrences);
}

UNIT_TEST (unrolling_needs_proven_trip_count, 1)
{
  struct test_function function
      = parse_function ("2-3 3t3:0.75 3f4:0.25 4-1", "aac");
  struct sp_graph *graph = &function.graph;
  struct sp_loop_plan plan = sp_plan_loops (graph, &function.profile, 100);

  CHECK (plan.n_unrollings == 0);
  sp_loop_plan_free (&plan);
  graph->blocks[3].proven_trips = 4;
  plan = sp_plan_loops (graph, &function.profile, 100);
  CHECK (plan.n_unrollings == 1 && plan.unrollings->header == 3
         && plan.unrollings->trips == 4);

  struct sp_loop_plan limited = sp_plan_loops (graph, &function.profile, 7);
  CHECK (limited.n_unrollings == 0 && limited.n_rejected_unrollings == 1);
  CHECK (limited.rejected_unrollings->failure.value == 8
         && limited.rejected_unrollings->failure.limit == 7);
  sp_loop_plan_free (&limited);

#define CHECK_LOOPS(...)                                                      \
  CHECK_REJECTED (__VA_ARGS__, sp_verify_loop_plan, graph, &plan)
  CHECK_LOOPS (plan.unrollings->header, 2, "not a loop header");
  CHECK_LOOPS (plan.unrollings->trips, 3, "not proven");
  CHECK_LOOPS (graph->blocks[3].flags, SP_BLOCK_NO_DUPLICATE, "duplicated");
  sp_loop_plan_free (&plan);
  free_function (&function);
  mark_case_relevant ();
}
