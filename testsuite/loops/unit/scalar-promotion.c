/* Hot regions and scalar promotion: properties on generated and saved graphs
   with random accesses, the expected plan for an example, and corrupted plans
   that the verifiers must reject.

   $ run_unit_test scalar_promotion_of_generated_graphs
   $ run_unit_test scalar_promotion_of_saved_graphs
   $ run_unit_test scalar_promotion_checks_aliasing_store  */

#include "optimize/loops/scalar-promotion.h"

#include "optimize/loops/loop-properties.h"
#include "optimize/loops/verify-loop-plans.h"
#include "optimize/params.h"
#include "support/memory.h"
#include "testsuite/cfg/unit/saved-graphs.h"
#include "testsuite/lib/functions.h"

#include <stdlib.h>

static struct sp_hot_regions
find_hot_regions (const struct sp_graph *graph,
                  const struct sp_function_profile *profile)
{
  bool *excluded = SP_NEW (bool, graph->cfg.n_blocks);
  struct sp_hot_regions regions
      = sp_find_hot_regions (graph, profile, excluded, SP_AFTER_VECTORIZER);

  free (excluded);
  CHECK_VALID (sp_verify_hot_regions, graph, &regions);
  return regions;
}

/* Return random accesses in the blocks of REGION.  */
static struct sp_region_memory
generate_accesses (const struct sp_hot_region *region)
{
  struct sp_region_memory memory = { .n_accesses = 1 + random_below (10),
                                     .n_refs = 1 + random_below (4),
                                     .n_bases = 2 };

  for (int r = 0; r < memory.n_refs; r++)
    memory.ref_bases[r] = random_below (memory.n_bases);
  for (int a = 0; a < memory.n_accesses; a++)
    {
      struct sp_memory_access *access = &memory.accesses[a];

      access->block_index = random_below (region->n_blocks);
      access->nearby_access = random_below (a + 1) - 1;
      access->ref = random_below (memory.n_refs + 1) - 1;
      access->base
          = access->ref == SP_NONE ? SP_NONE : memory.ref_bases[access->ref];
      access->is_store = random_below (2);
      access->is_branch_free = random_below (6) == 0;
      access->checkable = random_below (4);
      for (int r = 0; r < memory.n_refs; r++)
        if (r != access->ref)
          {
            access->may_alias |= (random_below (6) == 0) << r;
            access->may_overwrite
                |= (access->is_store && random_below (6) == 0) << r;
          }
    }
  return memory;
}

/* An accepted PLAN promotes something, within the register limit, and has a
   valid profile.  */
static void
check_accepted_plan (const struct sp_scalar_promotion_plan *plan)
{
  CHECK (plan->promoted != 0 && plan->gain > 0);
  CHECK (__builtin_popcount (plan->promoted)
         <= sp_params.scalar_promotion_max_registers);
  CHECK (plan->iteration_fraction > 0 && plan->iteration_fraction < 1 + 1e-9);
  CHECK (plan->iteration_estimate >= 2);
}

/* The accepted plans are charged to the budget, and no two of them are in the
   same loop nest.  */
static void
check_scalar_promotion (const struct sp_graph *graph,
                        struct sp_function_profile *profile)
{
  struct sp_hot_regions regions = find_hot_regions (graph, profile);
  struct sp_scalar_promoter promoter
      = sp_create_scalar_promoter (graph, profile, random_below (30));
  int *accepted_headers = nullptr, n_accepted = 0;

  promoter.may_sink_stores = random_below (4);
  promoter.may_check_aliases = random_below (4);
  for (int i = 0; i < regions.n_regions; i++)
    {
      const struct sp_hot_region *region = &regions.regions[i];

      if (sp_failed_p (region->failure))
        continue;

      struct sp_region_memory memory = generate_accesses (region);

      long budget = promoter.budget;
      struct sp_scalar_promotion_plan plan
          = sp_plan_scalar_promotion (&promoter, region, &memory);

      if (!sp_failed_p (plan.failure))
        sp_commit_scalar_promotion (&promoter, region->header, &plan);
      CHECK_VALID (sp_verify_scalar_promotion_plan, &promoter, &memory, &plan);
      if (sp_failed_p (plan.failure))
        continue;
      check_accepted_plan (&plan);
      for (int j = 0; j < n_accepted; j++)
        CHECK (!sp_regions_overlap_p (&graph->cfg, region->header,
                                      accepted_headers[j]));
      *SP_APPEND (accepted_headers, n_accepted) = region->header;
      CHECK (promoter.budget < budget
             && promoter.budget >= budget - plan.size);
      mark_case_relevant ();
    }
  free (accepted_headers);
  sp_scalar_promoter_free (&promoter);
  sp_hot_regions_free (&regions);
}

UNIT_TEST (scalar_promotion_of_generated_graphs, 10000)
{
  for_generated_graph (check_scalar_promotion);
}

UNIT_TEST (scalar_promotion_of_saved_graphs, 200)
{
  for_each_saved_graph (check_scalar_promotion);
}

/* The loop increments a variable and stores through a pointer that may alias
   it.  Its call, in block 4, is rare.  */
UNIT_TEST (scalar_promotion_checks_aliasing_store, 1)
{
  struct test_function function = parse_function (
      "2-3 3t4:0.001 3f5:0.999 4-5 5t3:0.999 5f6:0.001 6-1", "aacac");
  struct sp_graph *graph = &function.graph;
  struct sp_hot_regions regions = find_hot_regions (graph, &function.profile);
  struct sp_hot_region *region = regions.regions;

  CHECK (regions.n_regions == 1 && !sp_failed_p (region->failure));
  CHECK (region->n_blocks == 2 && region->blocks[0] == 3
         && region->blocks[1] == 5);

#define CHECK_REGIONS(...)                                                    \
  CHECK_REJECTED (__VA_ARGS__, sp_verify_hot_regions, graph, &regions)
  CHECK_REGIONS (region->blocks[0], 5, "does not start at its header");
  CHECK_REGIONS (region->blocks[1], 4, "has a call");
  CHECK_REGIONS (regions.ifcvt_roles[3], SP_IFCVT_TEST,
                 "from branch-free code");
  CHECK_REGIONS (region->blocks[1], 6, "block 6 is not in loop 3");

  struct sp_memory_access pointer_store = { .block_index = 1,
                                            .nearby_access = SP_NONE,
                                            .ref = SP_NONE,
                                            .base = SP_NONE,
                                            .is_store = true,
                                            .checkable = true,
                                            .may_alias = 1,
                                            .may_overwrite = 1 };
  struct sp_region_memory memory
      = { .accesses = { {}, { .is_store = true }, pointer_store },
          .n_accesses = 3,
          .n_refs = 1,
          .n_bases = 1 };
  struct sp_scalar_promoter promoter
      = sp_create_scalar_promoter (graph, &function.profile, 100);

  promoter.may_sink_stores = promoter.may_check_aliases = true;

  struct sp_scalar_promotion_plan plan
      = sp_plan_scalar_promotion (&promoter, region, &memory);
  CHECK (!sp_failed_p (plan.failure) && plan.promoted == 1 && plan.sunk == 1);
  CHECK (plan.n_checks == 1 && plan.checked[2]);

#define CHECK_PROMOTION(...)                                                  \
  CHECK_REJECTED (__VA_ARGS__, sp_verify_scalar_promotion_plan, &promoter,    \
                  &memory, &plan)
  CHECK_PROMOTION (plan.checked[2], false, "access 2 may alias");
  CHECK_PROMOTION (plan.guards[0], 0, "access 0 does not guard");
  CHECK_PROMOTION (memory.accesses[1].is_branch_free, true,
                   "access 1 does not guard");
  CHECK_PROMOTION (memory.accesses[2].is_branch_free, true,
                   "access 2 may alias");
  CHECK_PROMOTION (plan.promoted, 0, "has no register");
  CHECK_PROMOTION (promoter.may_sink_stores, false, "forbid");
  CHECK_PROMOTION (promoter.budget, -1, "exceeds the budget");
  sp_scalar_promoter_free (&promoter);
  sp_hot_regions_free (&regions);
  free_function (&function);
  mark_case_relevant ();
}
