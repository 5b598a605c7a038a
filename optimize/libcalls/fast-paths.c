/* Plan the fast paths of a function's library calls.  Each family of functions
   has its own planner and its own growth budget, which is spent on the most
   frequent calls first.  O(statements + N log N) for N calls.  */

#include "optimize/libcalls/fast-paths.h"

#include "ir/analysis/ifcvt-candidates.h"
#include "optimize/growth-budget.h"
#include "optimize/libcalls/formats.h"
#include "optimize/libcalls/scans.h"
#include "optimize/libcalls/short-copies.h"
#include "optimize/params.h"
#include "support/memory.h"

#include <stdlib.h>

struct ranked_call
{
  double frequency;
  struct sp_library_call *call;
};

/* Order by decreasing frequency, and then by statement.  */
static int
compare_ranked_calls (const void *first, const void *second)
{
  const struct ranked_call *a = first, *b = second;
  int order = SP_COMPARE (b->frequency, a->frequency);

  return order ? order : SP_COMPARE (a->call->stmt, b->call->stmt);
}

/* Return a new array for sp_library_planner's N_COMPARISONS.  */
static int *
count_comparisons (const struct sp_graph *graph)
{
  int *counts = SP_NEW (int, graph->n_stmts + SP_MAX_PARAMETERS);

  for (int s = 0; s < graph->n_stmts; s++)
    {
      const struct sp_stmt *stmt = &graph->stmts[s];

      if (sp_string_comparison_p (sp_get_library_function (graph, stmt)))
        for (int i = 0; i < SP_MIN (stmt->n_operands, 2); i++)
          {
            int value
                = sp_get_value_index (graph, sp_get_operand (graph, stmt, i));
            if (value != SP_NONE)
              counts[value]++;
          }
    }
  return counts;
}

/* Whether CALL is hot.  If hotness is unknown, only a scan counts as hot: the
   other fast paths are too large.  */
static bool
hot_call_p (const struct sp_library_planner *planner,
            const struct sp_library_call *call)
{
  const struct sp_function_profile *profile = planner->profile;

  if (sp_get_call_hotness (planner, call) >= 1)
    return true;
  return sp_get_call_family (call) == SP_FAMILY_SCAN
         && (profile->hotness == 0
             || (!sp_hotness_reliable_p (profile)
                 && profile->hotness
                            * sp_params.first_byte_min_predicted_frequency
                        >= 1));
}

/* This fast path has one form, and pays wherever it is hot.  */
static struct sp_failure_reason
plan_stream_access (const struct sp_library_planner *,
                    struct sp_library_call *call)
{
  call->size = sp_params.stdio_size;
  return sp_accept ();
}

static void
plan_call (struct sp_library_planner *planner, struct sp_library_call *call)
{
  static typeof (sp_plan_scan) *const planners[SP_N_LIBRARY_FAMILIES]
      = { [SP_FAMILY_SCAN] = sp_plan_scan,
          [SP_FAMILY_COPY] = sp_plan_short_copy,
          [SP_FAMILY_FORMAT] = sp_plan_format,
          [SP_FAMILY_STREAM] = plan_stream_access };
  enum sp_library_family family = sp_get_call_family (call);
  long *budget = &planner->budget[family];

  call->is_hot = hot_call_p (planner, call);
  if (!sp_fast_path_planned_p (call))
    return;
  call->failure = planners[family](planner, call);
  if (sp_failed_p (call->failure))
    return;
  if (call->size > *budget)
    call->failure = sp_reject_over_budget (call->size, *budget);
  else
    *budget -= call->size;
}

void
sp_plan_fast_paths (const struct sp_graph *graph,
                    const struct sp_function_profile *profile,
                    struct sp_library_call *calls, int n_calls, int growth)
{
  const int allowances[SP_N_LIBRARY_FAMILIES]
      = { [SP_FAMILY_SCAN] = sp_params.first_byte_size_allowance,
          [SP_FAMILY_COPY] = sp_params.short_copy_size_allowance,
          [SP_FAMILY_FORMAT] = sp_params.format_size_allowance,
          [SP_FAMILY_STREAM] = sp_params.stdio_size_allowance };
  char *ifcvt_roles = sp_find_ifcvt_candidates (graph, SP_AFTER_LOOPS);
  int *n_comparisons = count_comparisons (graph);
  struct sp_library_planner planner = { .graph = graph,
                                        .profile = profile,
                                        .ifcvt_roles = ifcvt_roles,
                                        .n_comparisons = n_comparisons };
  struct ranked_call *ranking = SP_NEW (struct ranked_call, n_calls);

  for (int b = 0; b < graph->cfg.n_blocks; b++)
    planner.dynamic_size += profile->frequency[b] * graph->blocks[b].size;
  for (int i = 0; i < SP_N_LIBRARY_FAMILIES; i++)
    planner.budget[i] = sp_get_growth_budget (graph, allowances[i], growth);
  for (int i = 0; i < n_calls; i++)
    ranking[i] = (struct ranked_call){
      profile->frequency[graph->stmts[calls[i].stmt].block], &calls[i]
    };
  qsort (ranking, n_calls, sizeof *ranking, compare_ranked_calls);
  for (int i = 0; i < n_calls; i++)
    plan_call (&planner, ranking[i].call);
  free (ranking);
  free (n_comparisons);
  free (ifcvt_roles);
}
