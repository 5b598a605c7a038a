/* Limits on inlining into functions that may recurse.  Frame growth is
   multiplied by the recursion depth, so it could overflow a stack that the
   baseline does not.  The more certain the recursion and the smaller the
   frame, the less a callee may add.  */

#include "optimize/ipa/recursion.h"

#include "ir/analysis/register-pressure.h"
#include "optimize/params.h"
#include "support/memory.h"

#include <limits.h>

/* The return address and the callee-saved registers of x86-64.  */
static const int saved_register_bytes = 56;

int
sp_get_spilling_pressure (const struct sp_graph *graph)
{
  int pressure = sp_estimate_register_pressure (graph);

  return pressure > sp_params.recursion_max_register_pressure ? pressure : 0;
}

struct sp_frame_limit
sp_get_frame_limit (const struct sp_stack_frame *frame, bool in_cycle,
                    bool may_reenter)
{
  bool saves_all = frame->code_size >= sp_params.recursion_saturating_size;
  long bytes = frame->bytes + (saves_all ? saved_register_bytes : 0);
  long max_extra_bytes
      = SP_MIN (bytes * sp_params.recursion_frame_growth_percent / 100,
                sp_params.recursion_max_frame_growth_bytes);

  if (in_cycle)
    return (struct sp_frame_limit){ saves_all ? SP_RECURSION
                                              : SP_SMALL_FRAME_RECURSION,
                                    max_extra_bytes, frame->pressure };
  if (may_reenter)
    return (struct sp_frame_limit){
      SP_POSSIBLE_RECURSION,
      SP_MAX (max_extra_bytes, sp_params.recursion_max_callee_frame_bytes),
      INT_MAX
    };
  return (struct sp_frame_limit){ SP_NO_RECURSION, LONG_MAX, INT_MAX };
}

bool
sp_inherit_frame_limit (struct sp_frame_limit *limit,
                        const struct sp_frame_limit *caller_limit,
                        long used_bytes)
{
  struct sp_frame_limit previous = *limit;

  limit->recursion = SP_MAX (limit->recursion, caller_limit->recursion);
  limit->max_extra_bytes = SP_CLAMP (
      caller_limit->max_extra_bytes - used_bytes, 0, limit->max_extra_bytes);
  limit->max_pressure
      = SP_MIN (limit->max_pressure, caller_limit->max_pressure);
  return limit->recursion != previous.recursion
         || limit->max_pressure != previous.max_pressure
         || limit->max_extra_bytes != previous.max_extra_bytes;
}

bool
sp_needs_sibling_call_p (const struct sp_stack_frame *caller,
                         const struct sp_frame_limit *callee_limit,
                         bool position_known)
{
  return caller->bytes > callee_limit->max_extra_bytes
         && (position_known
             || caller->bytes > sp_params.recursion_max_frame_growth_bytes);
}

bool
sp_large_frame_p (long bytes)
{
  return bytes > sp_params.recursion_max_callee_frame_bytes;
}

struct sp_failure_reason
sp_check_frame_growth (const struct sp_frame_limit *limit,
                       const struct sp_stack_frame *callee, int growth,
                       int baseline_limit)
{
  static const char message[] = "a recursion would use more stack";

  if (limit->recursion == SP_NO_RECURSION)
    return sp_accept ();

  /* A dynamic frame also prevents all sibling calls in its function.  */
  if (callee->is_dynamic)
    return sp_reject ("a recursion would get a dynamically sized frame");
  if (callee->bytes > limit->max_extra_bytes)
    return sp_reject_by_limit (message, "callee frame size",
                               (double)callee->bytes,
                               (double)limit->max_extra_bytes);
  if (callee->pressure > limit->max_pressure)
    return sp_reject_by_limit (
        message, "register pressure", callee->pressure,
        SP_MAX (limit->max_pressure,
                sp_params.recursion_max_register_pressure));
  if (limit->recursion == SP_SMALL_FRAME_RECURSION && growth >= baseline_limit)
    return sp_reject_by_limit (message, "growth", growth, baseline_limit);
  return sp_accept ();
}
