/* Apply the plan of optimize/ifcvt/select-to-branch.c: the transformation
   `select-to-branch'.  An empty volatile asm in one arm keeps GCC from
   if-converting the branch.  The branch is then no longer an if-conversion
   candidate, so later planners may duplicate it.  The pass follows the loop
   vectorizer, which the asm would defeat.  */

#include "plugin/ifcvt/select-to-branch.h"

#include "plugin/annotate/function-profile.h"
#include "plugin/export/export.h"
#include "plugin/function-info.h"
#include "plugin/gating.h"
#include "plugin/gcc/asm-statements.h"
#include "plugin/verify.h"

extern "C"
{
#include "optimize/ifcvt/select-to-branch.h"
#include "optimize/ifcvt/verify-ifcvt.h"
}

static void
dump_select (gimple *branch, sp_failure_reason failure)
{
  if (sp_failed_p (failure))
    dump_printf_loc (MSG_MISSED_OPTIMIZATION, branch,
                     "staticprof: select not converted to a branch: %s\n",
                     sp_format_failure_reason (failure).text);
  else
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, branch,
                     "staticprof: select converted to a branch\n");
}

static void
insert_barrier (edge e, location_t location)
{
  gasm *barrier = build_asm ("", nullptr, nullptr);

  gimple_asm_set_volatile (barrier, true);
  gimple_set_location (barrier, location);
  gsi_insert_on_edge_immediate (e, barrier);
}

unsigned
convert_selects_to_branches ()
{
  if (!transformation_enabled_p (SP_TRANSFORM_SELECT_TO_BRANCH)
      || optimize_function_for_size_p (cfun))
    return 0;

  exported_function function;
  sp_function_profile profile = read_function_profile (function);

  read_miss_rates (function, profile);

  sp_select_plan plan = sp_plan_selects (&function.graph, &profile);
  CHECKING_VERIFY (sp_verify_select_plan, &function.graph, &plan);
  for (int i = 0; i < plan.n_selects; i++)
    {
      const sp_select &select = plan.selects[i];
      edge e = function.edges[select.barrier_edge];
      gimple *branch = gsi_stmt (gsi_last_nondebug_bb (e->src));

      if (!sp_failed_p (select.failure) && !consume_transformation_limit ())
        break;
      if (dump_enabled_p ())
        dump_select (branch, select.failure);
      if (!sp_failed_p (select.failure))
        insert_barrier (e, gimple_location (branch));
    }
  free (plan.selects);
  sp_function_profile_free (&profile);
  return 0;
}

unsigned
convert_selects_without_loops ()
{
  return flag_tree_loop_optimize && number_of_loops (cfun) > 1
             ? 0
             : convert_selects_to_branches ();
}
