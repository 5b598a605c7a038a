/* The planner of block placement gives valid orders that do not lower the
   Ext-TSP score for saved and generated graphs, and the expected order for an
   example.  Its verifiers reject corrupted input and plans.

   $ run_unit_test block_placement_properties
   $ run_unit_test block_placement_moves_unlikely_block  */

#include "optimize/layout/block-placement.h"
#include "optimize/layout/verify-layout.h"
#include "optimize/params.h"
#include "support/memory.h"
#include "testsuite/cfg/unit/saved-graphs.h"
#include "testsuite/lib/functions.h"

#include <math.h>
#include <stdlib.h>

/* Return the Ext-TSP score of ORDER for CODE, with the default weights,
   computed independently of the planner.  */
static double
compute_reference_score (const struct sp_machine_cfg *code, const int *order)
{
  int *offsets = SP_NEW (int, code->cfg.n_blocks);
  double score = 0;

  for (int i = 1; i < code->cfg.n_blocks; i++)
    offsets[order[i]]
        = offsets[order[i - 1]] + code->blocks[order[i - 1]].size;
  for (int e = 0; e < code->cfg.n_edges; e++)
    {
      const struct sp_edge *edge = &code->cfg.edges[e];
      int distance = offsets[edge->dest] - offsets[edge->src]
                     - code->blocks[edge->src].size;
      double max_distance = distance < 0 ? 640 : 1024;

      if (distance == 0 && sp_can_fallthru_p (edge))
        score += code->flow[e]
                 * (edge->kind == SP_EDGE_UNCONDITIONAL ? 1.25 : 1);
      else if (abs (distance) < max_distance)
        score += code->flow[e] * 0.1 * (1 - abs (distance) / max_distance);
    }
  free (offsets);
  return score;
}

static void
check_placement (const struct sp_graph *graph,
                 struct sp_function_profile *profile)
{
  struct sp_machine_cfg code
      = lower_function (&(struct test_function){ *graph, *profile }, 0);
  int *original = sp_order_by_partition (&code);
  size_t size = code.cfg.n_blocks * sizeof *original;

  /* Rotation may lower the score, so it is checked separately.  */
  sp_params.rotation_max_bytes = 0;

  struct sp_placement_plan plan = sp_plan_block_placement (&code);
  sp_reset_params ();
  CHECK_VALID (sp_verify_block_order, &code, plan.order);
  if (sp_failed_p (plan.failure))
    CHECK (memcmp (plan.order, original, size) == 0);
  else
    {
      /* The planner adds a tiny frequency to every fallthrough.  */
      double tolerance = 1e-4 * sp_get_max_frequency (&code);

      CHECK (memcmp (plan.order, original, size) != 0);
      CHECK (compute_reference_score (&code, plan.order) + tolerance
             > compute_reference_score (&code, original));
      mark_case_relevant ();
    }

  struct sp_placement_plan rotated = sp_plan_block_placement (&code);
  CHECK_VALID (sp_verify_block_order, &code, rotated.order);
  CHECK ((rotated.n_rotated_loops == 0)
         == (memcmp (rotated.order, plan.order, size) == 0));
  free (rotated.order);
  free (plan.order);

  /* The order is also valid with several partitions.  */
  sp_plan_partitions (&code, true);
  plan = sp_plan_block_placement (&code);
  CHECK_VALID (sp_verify_block_order, &code, plan.order);
  free (plan.order);
  free (original);
  sp_machine_cfg_free (&code);
}

UNIT_TEST (block_placement_properties, 100)
{
  for_each_saved_graph (check_placement);
  for (int i = 0; i < 20; i++)
    for_generated_graph (check_placement);
}

UNIT_TEST (block_placement_moves_unlikely_block, 1)
{
  struct test_function function
      = parse_function ("2t3:0.1 2f4:0.9 3-5 4-5 5-1", "aaaa");
  struct sp_machine_cfg code = lower_function (&function, 10);
  struct sp_placement_plan plan = sp_plan_block_placement (&code);
  int *order = plan.order;

  CHECK (order[0] == 0 && order[1] == 2 && order[2] == 3 && order[3] == 1);
  CHECK (fabs (plan.jumps_before - 1) < 1e-9);
  CHECK (fabs (plan.jumps_after - 0.2) < 1e-9);

#define CHECK_ORDER_REJECTED(...)                                             \
  CHECK_REJECTED (__VA_ARGS__, sp_verify_block_order, &code, order)
  int *swapped = (int[]){ 1, 0, 2, 3 };
  CHECK_ORDER_REJECTED (order[3], 2, "not a permutation: element 3");
  CHECK_ORDER_REJECTED (order[1], 4, "not a permutation: element 1");
  CHECK_ORDER_REJECTED (order, swapped, "starts with block 1");
  CHECK_ORDER_REJECTED (code.blocks[2].partition, SP_PARTITION_COLD,
                        "later partition");
  CHECK_REJECTED (code.flow[0], NAN, "edge 0", sp_verify_machine_cfg, &code);
  CHECK_REJECTED (code.blocks[1].size, -1, "block 1", sp_verify_machine_cfg,
                  &code);
  free (order);
  sp_machine_cfg_free (&code);
  free_function (&function);
  mark_case_relevant ();
}
