/* The cost model for unpredictable branches is monotonic in the misprediction
   rate, and accepts only valid regions within its cost limit.

   $ run_unit_test unpredictable_branch_properties  */

#include "optimize/ifcvt/searches.h"
#include "optimize/ifcvt/unpredictable-branches.h"
#include "optimize/ifcvt/verify-ifcvt.h"
#include "optimize/params.h"
#include "testsuite/cfg/unit/saved-graphs.h"
#include "testsuite/lib/functions.h"

#include <stdlib.h>

static void
check_branches (const struct sp_graph *graph,
                struct sp_function_profile *profile)
{
  char *input_flags = sp_classify_address_inputs (graph);
  struct sp_ifcvt_region region;

  for (int b = 0; b < graph->cfg.n_blocks; b++)
    {
      if (!sp_branch_p (&graph->cfg, b)
          || !sp_unpredictable_branch_p (graph, profile, b))
        continue;
      CHECK (sp_get_block_hotness (profile, b) >= 1);

      struct sp_failure_reason failure
          = sp_check_unpredictable_branch (graph, profile, b, input_flags);
      profile->miss_rate[b] += 0.1;
      CHECK (sp_unpredictable_branch_p (graph, profile, b));
      profile->miss_rate[b] = 0.01;
      CHECK (!sp_unpredictable_branch_p (graph, profile, b));
      if (sp_failed_p (failure))
        continue;
      CHECK (sp_find_ifcvt_region (graph, b, &region));
      CHECK_VALID (sp_verify_ifcvt_region, graph, &region);
      CHECK (region.size <= sp_params.ifcvt_max_cost);
      mark_case_relevant ();
    }
  free (input_flags);
}

UNIT_TEST (unpredictable_branch_properties, 100)
{
  for_each_saved_graph (check_branches);
}
