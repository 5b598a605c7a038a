/* The plans of fast paths: the ranges of a short copy for random histograms,
   the plan of a comparison in a search loop, and corrupted plans that the
   verifier must reject.

   $ run_unit_test short_copy_ranges
   $ run_unit_test string_comparison_in_search_loop  */

#include "optimize/libcalls/fast-paths.h"

#include "optimize/growth-budget.h"
#include "optimize/libcalls/verify-fast-paths.h"
#include "optimize/params.h"
#include "testsuite/lib/functions.h"

#define CHECK_FAST_PATH(...)                                                  \
  CHECK_REJECTED (__VA_ARGS__, sp_verify_fast_path, graph, &call)

/* With one measured size, the only range has that size and fits the budget. */
UNIT_TEST (short_copy_ranges, 500)
{
  struct test_function function = parse_function ("2-1", "c");
  const struct sp_graph *graph = &function.graph;
  int size = random_below (SP_N_LENGTH_BUCKETS), growth = random_below (40);
  struct sp_library_call call = { .stmt = graph->blocks[2].first_stmt,
                                  .function = SP_LIBRARY_MEMCPY,
                                  .size_mask = UINT64_MAX,
                                  .max_move_width = 1 << random_below (5) };
  struct sp_size_range *range = call.copy.ranges;

  function.profile.hotness = 1000;
  call.lengths.fractions[size] = 1;
  sp_plan_fast_paths (graph, &function.profile, &call, 1, growth);
  if (sp_fast_path_planned_p (&call))
    {
      CHECK (call.copy.n_ranges == 1 && range->probability == 1);
      CHECK (range->min <= size && size <= range->max);
      CHECK (call.size <= sp_get_growth_budget (
                 graph, sp_params.short_copy_size_allowance, growth));
      CHECK_FAST_PATH (range->max, SP_MAX_SHORT_LENGTH + 1, "do not cover");
      CHECK_FAST_PATH (range->min, 32, "needs moves of 32 bytes");
      mark_case_relevant ();
    }
  else
    CHECK (size > SP_MAX_SHORT_LENGTH || call.max_move_width < 16
           || growth < 20);
  free_function (&function);
}

UNIT_TEST (string_comparison_in_search_loop, 1)
{
  struct test_function function
      = parse_function ("2-3 3t5:0.1 3f4:0.9 4-3 5-1", "ascc");
  const struct sp_graph *graph = &function.graph;
  struct sp_library_call call = { .stmt = graph->blocks[3].first_stmt,
                                  .function = SP_LIBRARY_STRCMP,
                                  .result_use = SP_RESULT_ZERO_TEST };

  sp_plan_fast_paths (graph, &function.profile, &call, 1, 100);
  CHECK (sp_fast_path_planned_p (&call) && call.scan.depth == 1);
  CHECK (call.scan.unequal_edge == find_edge (&graph->cfg, 3, 4));
  CHECK_FAST_PATH (call.scan.unequal_edge, find_edge (&graph->cfg, 3, 5),
                   "is not taken");
  CHECK_FAST_PATH (call.scan.depth, SP_MAX_SCAN_LENGTH + 1, "has the depth");
  CHECK_FAST_PATH (call.stmt, 0, "is not a call");
  CHECK_FAST_PATH (call.stmt, graph->blocks[4].first_stmt,
                   "decides no branch");

  /* If every measured pair has a common prefix, the check is useless.  */
  call.lengths.fractions[SP_MAX_SCAN_LENGTH] = 1;
  sp_plan_fast_paths (graph, &function.profile, &call, 1, 100);
  CHECK (!sp_fast_path_planned_p (&call));
  free_function (&function);
  mark_case_relevant ();
}
