/* The planner of hot/cold partitioning gives valid plans for saved and
   generated graphs, and the expected one for an example.  Its verifier rejects
   corrupted plans.

   $ run_unit_test partitioning_properties
   $ run_unit_test partitioning_moves_rare_blocks  */

#include "optimize/layout/verify-layout.h"
#include "testsuite/cfg/unit/saved-graphs.h"
#include "testsuite/lib/functions.h"

/* No pinned block is cold, and every other block has a predecessor that is not
   cold.  */
static void
check_partitions (const struct sp_graph *graph,
                  struct sp_function_profile *profile)
{
  struct sp_machine_cfg code
      = lower_function (&(struct test_function){ *graph, *profile }, 0);
  bool has_cold_section = random_below (4);
  struct sp_partition_plan plan = sp_plan_partitions (&code, has_cold_section);

  CHECK_VALID (sp_verify_partition_plan, &code, &plan);
  CHECK (has_cold_section || plan.cold_size == 0);
  for (int b = 1; b < code.cfg.n_blocks; b++)
    {
      bool has_hot_predecessor = false;

      SP_FOR_EACH_PRED (e, &code.cfg, b)
        has_hot_predecessor |= code.blocks[code.cfg.edges[e].src].partition
                               != SP_PARTITION_COLD;
      CHECK (code.blocks[b].partition == SP_PARTITION_COLD
                 ? !code.blocks[b].pinned
                 : has_hot_predecessor);
    }
  if (plan.end_size + plan.cold_size > 0)
    {
      CHECK (sp_get_max_frequency (&code) * code.hotness >= 1);
      mark_case_relevant ();
    }
  sp_machine_cfg_free (&code);
}

UNIT_TEST (partitioning_properties, 100)
{
  for_each_saved_graph (check_partitions);
  for (int i = 0; i < 20; i++)
    for_generated_graph (check_partitions);
}

/* Machine blocks 1 and 3 are rare, but block 3 is pinned.  */
UNIT_TEST (partitioning_moves_rare_blocks, 1)
{
  struct test_function function = parse_function (
      "2t3:0.00001 2f4:0.99999 3-4 4t5:0.00001 4f6:0.99999 5-6 6-1", "aaaua");
  struct sp_machine_cfg code = lower_function (&function, 200);
  struct sp_partition_plan plan = sp_plan_partitions (&code, true);

  CHECK (plan.cold_size == 200
         && code.blocks[1].partition == SP_PARTITION_COLD);
  CHECK (plan.end_size == 200 && code.blocks[3].partition == SP_PARTITION_END);

#define CHECK_PLAN_REJECTED(...)                                              \
  CHECK_REJECTED (__VA_ARGS__, sp_verify_partition_plan, &code, &plan)
  CHECK_PLAN_REJECTED (code.blocks[0].partition, SP_PARTITION_COLD, "block 0");
  CHECK_PLAN_REJECTED (code.blocks[1].partition, SP_PARTITION_MAIN,
                       "do not match");
  CHECK_PLAN_REJECTED (plan.failure.message, "reason", "rejected cold");
  sp_machine_cfg_free (&code);
  free_function (&function);
  mark_case_relevant ();
}
