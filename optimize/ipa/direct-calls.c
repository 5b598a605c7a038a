/* Policy for guarded direct calls.  The guard costs about as much as the PLT
   entry that it bypasses, so most of the gain is that of inlining.  */

#include "optimize/ipa/direct-calls.h"

#include "optimize/params.h"

static struct sp_failure_reason
check_min_hotness (const char *message, double hotness, double min_hotness)
{
  return hotness < min_hotness
             ? sp_reject_by_limit (message, "hotness", hotness, min_hotness)
             : sp_accept ();
}

struct sp_failure_reason
sp_check_direct_call (const struct sp_interposable_call *call)
{
  static const char not_inlinable[] = "the callee would not be inlined";

  /* The second arm of a guard needs registers or spill slots of its own.  */
  if (call->in_recursive_frame
      && call->caller_size < sp_params.recursion_saturating_size)
    return sp_reject ("a recursion would use more stack");
  if (!call->is_inlinable)
    return call->is_predicted
               ? sp_reject (not_inlinable)
               : check_min_hotness (not_inlinable, call->hotness,
                                    sp_params.direct_call_min_plain_hotness);
  if (call->hotness == 0)
    return call->in_loop
                   && call->growth <= sp_params.direct_call_max_unknown_growth
               ? sp_accept ()
               : sp_reject ("the hotness is unknown, and the call is not a "
                            "small one in a loop");
  return check_min_hotness ("not profitable", call->hotness,
                            call->is_predicted
                                ? sp_params.direct_call_min_predicted_hotness
                                : sp_params.direct_call_min_hotness);
}
