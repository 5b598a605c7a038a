/* A block copy gets a fast path only for a small size that is hot.  The
   failure reason has the value and the limit.

   $ run_unit_test copy_sizes_of_saved_graphs  */

#include "optimize/libcalls/copy-size.h"

#include "testsuite/cfg/unit/saved-graphs.h"
#include "testsuite/lib/unit.h"

static void
check_copy_sizes (const struct sp_graph *graph,
                  struct sp_function_profile *profile)
{
  for (int s = 0; s < graph->n_stmts; s++)
    if (graph->stmts[s].flags & SP_STMT_VARIABLE_SIZE)
      {
        struct sp_common_value size = { s, 64 * random_below (4), 0.75 };
        double hotness = sp_get_block_hotness (profile, graph->stmts[s].block);
        struct sp_failure_reason failure
            = sp_check_copy_size (graph, profile, &size);

        if (size.value > 128)
          CHECK (failure.value == size.value && failure.limit == 128);
        else if (hotness <= 1)
          CHECK (sp_failed_p (failure) && failure.value < failure.limit);
        else
          {
            CHECK (!sp_failed_p (failure));
            mark_case_relevant ();
          }
      }
}

UNIT_TEST (copy_sizes_of_saved_graphs, 100)
{
  for_each_saved_graph (check_copy_sizes);
}
