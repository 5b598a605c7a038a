/* If-conversion candidates and regions are consistent with each other on saved
   and generated graphs, and the verifier rejects corrupted regions.

   $ run_unit_test ifcvt_candidate_properties
   $ run_unit_test ifcvt_region_properties
   $ run_unit_test ifcvt_region_with_nested_arms  */

#include "ir/analysis/ifcvt-candidates.h"
#include "optimize/ifcvt/loop-candidates.h"
#include "optimize/ifcvt/verify-ifcvt.h"
#include "testsuite/cfg/unit/saved-graphs.h"
#include "testsuite/lib/functions.h"

#include <stdlib.h>

/* A candidate at a later position in the pipeline is one at every earlier
   position, and the flags of its loop record it.  */
static void
check_candidates (const struct sp_graph *graph, struct sp_function_profile *)
{
  char *early = sp_find_ifcvt_candidates (graph, SP_BEFORE_INLINING);
  char *middle = sp_find_ifcvt_candidates (graph, SP_BEFORE_LOOPS);
  char *late = sp_find_ifcvt_candidates (graph, SP_AFTER_LOOPS);
  char *loop_flags = sp_get_loop_ifcvt_flags (graph, middle);

  for (int b = 0; b < graph->cfg.n_blocks; b++)
    {
      int loop = graph->cfg.block_info[b].loop;

      CHECK (!(late[b] & ~middle[b]) && !(middle[b] & ~early[b]));
      CHECK (!(early[b] & SP_IFCVT_ARM) || !sp_loop_header_p (&graph->cfg, b));
      if ((middle[b] & SP_IFCVT_TEST) && loop != SP_NONE)
        {
          CHECK (loop_flags[loop] & SP_LOOP_HAS_IFCVT_CANDIDATE);
          mark_case_relevant ();
        }
    }
  free (loop_flags);
  free (late);
  free (middle);
  free (early);
}

UNIT_TEST (ifcvt_candidate_properties, 100)
{
  for_each_saved_graph (check_candidates);
  for (int i = 0; i < 20; i++)
    for_generated_graph (check_candidates);
}

/* Every region is valid, and one with a single branch and no memory access is
   protected as a candidate.  */
static void
check_regions (const struct sp_graph *graph, struct sp_function_profile *)
{
  char *roles = sp_find_ifcvt_candidates (graph, SP_AFTER_LOOPS);
  struct sp_ifcvt_region region;

  for (int b = 0; b < graph->cfg.n_blocks; b++)
    {
      if (!sp_find_ifcvt_region (graph, b, &region))
        continue;
      CHECK_VALID (sp_verify_ifcvt_region, graph, &region);
      if (region.n_branches > 1 || region.n_accesses > 0
          || graph->cfg.irreducible
          || sp_loop_header_p (&graph->cfg, region.join))
        continue;
      CHECK (roles[b] & SP_IFCVT_TEST);
      for (int i = 0; i < region.n_arms; i++)
        CHECK (roles[region.arms[i]] & SP_IFCVT_ARM);
      mark_case_relevant ();
    }
  free (roles);
}

UNIT_TEST (ifcvt_region_properties, 100)
{
  for_each_saved_graph (check_regions);
  for (int i = 0; i < 50; i++)
    for_generated_graph (check_regions);
}

UNIT_TEST (ifcvt_region_with_nested_arms, 1)
{
  struct test_function function = parse_function (
      "2t3:0.5 2f5:0.5 3t4:0.5 3f5:0.5 4-6 5-6 6-1", "aaaac");
  struct sp_graph *graph = &function.graph;
  struct sp_ifcvt_region region;

  /* Block 2 has a side entry into the region that block 3 would start.  */
  CHECK (!sp_find_ifcvt_region (graph, 3, &region));
  CHECK (sp_find_ifcvt_region (graph, 2, &region));
  CHECK (region.join == 6 && region.n_arms == 3 && region.n_branches == 2);

#define CHECK_REGION_REJECTED(...)                                            \
  CHECK_REJECTED (__VA_ARGS__, sp_verify_ifcvt_region, graph, &region)
  struct sp_ifcvt_region inner
      = { .test = 3, .join = 6, .arms = { 4, 5 }, .n_arms = 2 };
  CHECK_REGION_REJECTED (region, inner, "side entry");
  CHECK_REGION_REJECTED (region.n_arms, 2, "side exit");
  CHECK_REGION_REJECTED (region.test, 4, "does not end in a branch");
  CHECK_REGION_REJECTED (graph->stmts[graph->blocks[4].first_stmt].flags,
                         SP_STMT_VOLATILE, "cannot be speculated");
  free_function (&function);
  mark_case_relevant ();
}
