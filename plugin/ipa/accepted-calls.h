/* The planner's decisions on inline candidates.  */

#ifndef SP_PLUGIN_IPA_ACCEPTED_CALLS_H
#define SP_PLUGIN_IPA_ACCEPTED_CALLS_H

#include "plugin/gcc/compat.h"

extern "C"
{
#include "optimize/ipa/inlining.h"
}

/* Reject CALL for REASON, unless its callee may need inlining, or inlining
   that everywhere does not enlarge the unit.  */
void reject_unless_exempt (cgraph_edge *call, sp_failure_reason reason);

/* Ask the planner about the inline candidate CALL, which may be IN_CYCLE of
   the call graph, and record it if it is accepted.  Return the reason if it
   should be rejected.  */
sp_failure_reason decide_call (cgraph_edge *call, bool in_cycle);

/* Whether decide_call has accepted CALL, or a call of which it is a copy.  */
bool accepted_call_p (cgraph_edge *call);

/* Hide the accepted CALL and its future copies from GCC's inliner, and undo
   that for CALL if it is so hidden.  */
void defer_accepted_call (cgraph_edge *call);
void resume_deferred_call (cgraph_edge *call);

/* Describe the accepted CALL in its current inline stack.  */
sp_inline_candidate export_accepted_call (cgraph_edge *call);

/* Return the planner's decision on CALL, which CANDIDATE describes.  */
sp_inline_decision get_inline_decision (cgraph_edge *call,
                                        const sp_inline_candidate &candidate);

#endif
