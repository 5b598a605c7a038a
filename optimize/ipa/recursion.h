/* Limits on inlining into functions that may recurse.  */

#ifndef SP_OPTIMIZE_IPA_RECURSION_H
#define SP_OPTIMIZE_IPA_RECURSION_H

#include "ir/graph.h"
#include "optimize/failure-reason.h"

/* The stack frame of a function, including the callees that the baseline may
   inline into it.  */
struct sp_stack_frame
{
  long bytes;      /* Size of the variables that are not in registers.  */
  int code_size;   /* Total size of those functions.  */
  bool is_dynamic; /* It has a variable-length array or calls alloca.  */

  /* The maximum of sp_get_spilling_pressure over those functions.  */
  int pressure;
};

/* Return the register pressure of GRAPH, or 0 if it needs few spill slots.  */
int sp_get_spilling_pressure (const struct sp_graph *graph);

/* How a function recurses, in increasing order of restriction.  */
enum sp_recursion_kind
{
  SP_NO_RECURSION,

  /* It can recurse only through code that the compiler does not see.  */
  SP_POSSIBLE_RECURSION,

  /* It is in a cycle of the call graph.  */
  SP_RECURSION,

  /* It is in a cycle, and so small that saving more registers could double
     its frame.  */
  SP_SMALL_FRAME_RECURSION
};

/* What inlining beyond the baseline may add to a frame.  */
struct sp_frame_limit
{
  enum sp_recursion_kind recursion;
  long max_extra_bytes; /* Of variables.  */
  int max_pressure;     /* Of a callee.  */
};

/* Return the limit of a function with FRAME.  IN_CYCLE is true if it is in a
   cycle of the call graph, and MAY_REENTER if it both calls and is called by
   unknown code.  */
struct sp_frame_limit sp_get_frame_limit (const struct sp_stack_frame *frame,
                                          bool in_cycle, bool may_reenter);

/* Tighten the LIMIT of a callee that may be inlined into a frame with
   CALLER_LIMIT, of which it then uses USED_BYTES.  Return true if LIMIT has
   changed.  */
bool sp_inherit_frame_limit (struct sp_frame_limit *limit,
                             const struct sp_frame_limit *caller_limit,
                             long used_bytes);

/* Check whether a callee with the frame CALLEE may be inlined into a function
   with LIMIT where the baseline may not inline it.  Inlining adds GROWTH
   instructions, and BASELINE_LIMIT is the baseline's limit on that.  */
struct sp_failure_reason
sp_check_frame_growth (const struct sp_frame_limit *limit,
                       const struct sp_stack_frame *callee, int growth,
                       int baseline_limit);

/* Whether a call in tail position of a function with the frame CALLER must not
   be inlined, because that frame would then be part of the recursion of a
   callee with CALLEE_LIMIT.  Unless POSITION_KNOWN, the answer applies to
   calls in any position, and is true only for a large frame.  */
bool sp_needs_sibling_call_p (const struct sp_stack_frame *caller,
                              const struct sp_frame_limit *callee_limit,
                              bool position_known);

/* Whether BYTES of stack variables are more than a few scalars.  */
bool sp_large_frame_p (long bytes);

#endif
