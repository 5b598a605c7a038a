/* Which calls of interposable functions become guarded direct calls.  */

#ifndef SP_OPTIMIZE_IPA_DIRECT_CALLS_H
#define SP_OPTIMIZE_IPA_DIRECT_CALLS_H

#include "optimize/failure-reason.h"

/* The maximum number of symbols that one guard tests.  */
enum
{
  SP_MAX_GUARD_SYMBOLS = 4
};

/* A call of an interposable function whose definition the compiler has.  */
struct sp_interposable_call
{
  double hotness;    /* 0 if unknown.  */
  bool is_predicted; /* HOTNESS comes from a model rather than from counts.  */
  bool in_loop;

  /* Whether the caller's frame is part of a recursion, and its size in
     instructions.  */
  bool in_recursive_frame;
  int caller_size;

  /* Whether the inliner would inline the call if it were direct, and the
     instructions that this would add to the caller.  */
  bool is_inlinable;
  int growth;
};

/* Check whether a guarded direct call is profitable for CALL.  */
struct sp_failure_reason
sp_check_direct_call (const struct sp_interposable_call *call);

#endif
