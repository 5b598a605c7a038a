/* The inline limit is monotonic, and below that of the baseline only for a rare
   call that the baseline keeps.  In whatever order the calls are inlined, the
   budget covers those of the highest priorities.  The callees that are inlined
   into a recursive frame, however they are nested, add a bounded fraction to it.

   $ run_unit_test inline_limit_properties
   $ run_unit_test inline_budget_properties
   $ run_unit_test recursion_limit_properties  */

#include "optimize/ipa/inlining.h"
#include "optimize/ipa/recursion.h"
#include "testsuite/lib/unit.h"

#include <math.h>

UNIT_TEST (inline_limit_properties, 20000)
{
  struct sp_inline_candidate call = { .hotness = exp2 (random_below (30) - 10),
                                      .growth = random_below (200),
                                      .baseline_limit = 1 + random_below (70),
                                      .relative_saving = 1 + random_below (3),
                                      .baseline_keeps_call = random_below (2),
                                      .in_cycle = random_below (4) == 0,
                                      .is_pure = random_below (4) == 0,
                                      .is_predicted = random_below (2) };
  struct sp_inline_candidate hotter = call;
  int growth_percent = random_below (100);
  int hinted_limit = SP_INLINE_HINT_FACTOR * call.baseline_limit;
  struct sp_inline_decision decision
      = sp_decide_inlining (&call, growth_percent);

  hotter.hotness *= 2;
  CHECK (decision.limit >= call.baseline_limit
         || (call.baseline_keeps_call && call.hotness < 1));
  CHECK (sp_decide_inlining (&hotter, growth_percent).limit >= decision.limit);
  CHECK (sp_decide_inlining (&call, growth_percent + 10).limit
         >= decision.limit);
  CHECK (sp_decide_inlining (&call, 0).limit <= hinted_limit);
  CHECK (!call.in_cycle || !call.is_predicted
         || decision.limit <= hinted_limit);
  CHECK (decision.action != SP_INLINE_ACCEPT || call.growth < decision.limit);
  CHECK (decision.action == SP_INLINE_ACCEPT || call.growth >= decision.limit
         || call.hotness < 1);
  CHECK ((decision.action == SP_INLINE_REJECT)
         == sp_failed_p (decision.failure));
  if (decision.action != SP_INLINE_REJECT)
    return;

  /* A prediction rejects nothing that the baseline might inline.  */
  CHECK (!call.is_predicted || call.baseline_keeps_call
         || call.growth >= hinted_limit);
  CHECK (decision.failure.value == call.growth
         && decision.failure.limit == decision.limit);
  mark_case_relevant ();
}

UNIT_TEST (inline_budget_properties, 2000)
{
  enum
  {
    N_CALLS = 12
  };
  struct sp_inline_candidate calls[N_CALLS];
  long max_growth = random_below (900), total_growth = 0;

  /* The priorities are distinct.  */
  for (int i = 0; i < N_CALLS; i++)
    {
      int growth = 1 + random_below (100);
      int priority = 1 + i + N_CALLS * random_below (100);

      calls[i] = (struct sp_inline_candidate){ .hotness = priority * growth,
                                               .growth = growth,
                                               .relative_saving = 1 };
    }

  struct sp_inline_budget budget
      = sp_plan_inline_budget (calls, N_CALLS, max_growth);
  for (int i = 0; i < N_CALLS; i++)
    total_growth += calls[i].growth;

  /* Inline in ascending order of priority.  */
  for (int i = N_CALLS - 1; i >= 0; total_growth -= calls[i--].growth)
    if (sp_failed_p (sp_check_inline_budget (&budget, &calls[i])))
      {
        CHECK (total_growth > max_growth);
        mark_case_relevant ();
      }
    else
      budget.remaining_growth -= calls[i].growth;
  CHECK (budget.remaining_growth >= 0);
}

UNIT_TEST (recursion_limit_properties, 2000)
{
  struct sp_stack_frame frame
      = { .bytes = 8 * random_below (200), .code_size = random_below (200) };
  bool in_cycle = random_below (2), may_reenter = random_below (2);
  bool may_recurse = in_cycle || may_reenter;
  struct sp_frame_limit limit
      = sp_get_frame_limit (&frame, in_cycle, may_reenter);
  long added_bytes = 0;

  for (int depth = 0; depth < 20; depth++)
    {
      struct sp_stack_frame callee = { .bytes = 8 * random_below (8),
                                       .is_dynamic = random_below (8) == 0 };
      struct sp_frame_limit callee_limit
          = sp_get_frame_limit (&callee, false, false);

      if (sp_failed_p (sp_check_frame_growth (&limit, &callee, 1, 15)))
        {
          CHECK (may_recurse && (callee.is_dynamic || callee.bytes > 0));
          continue;
        }
      if (!may_recurse)
        continue;
      CHECK (!callee.is_dynamic);
      CHECK (sp_inherit_frame_limit (&callee_limit, &limit, callee.bytes));
      CHECK (!sp_inherit_frame_limit (&callee_limit, &limit, callee.bytes));
      limit = callee_limit;
      added_bytes += callee.bytes;
    }
  CHECK (added_bytes <= 256);
  CHECK (added_bytes <= (frame.bytes + 56) / 4
         || (!in_cycle && added_bytes <= 32));
  if (added_bytes > 0)
    mark_case_relevant ();
}
