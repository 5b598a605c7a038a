/* The code by which a probe finds its thread's copy of the counters.  */

#ifndef SP_PLUGIN_INSTRUMENT_THREADS_LOOKUPS_H
#define SP_PLUGIN_INSTRUMENT_THREADS_LOOKUPS_H

#include "plugin/gcc/compat.h"

/* Return true if each thread has its own counters.  Otherwise -fprofile-update
   has requested that threads share them.  */
bool thread_counters_p ();

/* Return true if threads share the counters and update them atomically.  */
bool atomic_counters_p ();

/* Append to STMTS a lookup of the thread offset, and return that.  It is the
   constant 0 unless thread_counters_p.  */
tree build_thread_offset (gimple_seq *stmts);

/* Append to STMTS a lookup of the thread's copy of ADDRESS, and return that.
   ADDRESS is a constant address in the unit's counters or private data, or an
   SSA name that points to counters, plus an optional constant.  Set
   *DISPLACEMENT to a constant that must be added to the result.

   The result is valid only until the next call.  */
tree build_thread_base (gimple_seq *stmts, tree address,
                        HOST_WIDE_INT *displacement);

/* Like build_thread_base, but the result includes the displacement.  */
tree build_thread_address (gimple_seq *stmts, tree address);

/* Append to STMTS a test of the stack pointer.  Return a boolean that is true
   unless the stack is known to be that of the primary thread.  */
tree build_stack_test (gimple_seq *stmts);

/* The rest serves the optimization of lookups.  */

/* Return STMT if it is a thread lookup that is valid anywhere, or null.  */
gasm *get_movable_lookup (gimple *stmt);

/* Return true if STMT is such a lookup, with only a stack test inline.  */
bool stack_test_lookup_p (gimple *stmt);

/* Return true if STMT is an asm of the program with a nonempty template.  */
bool nonempty_user_asm_p (gimple *stmt);

/* Return true if the result of a lookup may be different after STMT, which may
   fork or resume a coroutine on another thread.  */
bool kills_lookup_p (gimple *stmt);

tree get_lookup_result (gasm *lookup);

/* Replace the lookup at GSI by an assignment of VALUE to its result.  */
void replace_lookup (gimple_stmt_iterator *gsi, tree value);

/* Replace the lookup at GSI by its result in the primary thread.  */
void fold_lookup (gimple_stmt_iterator *gsi);

/* Replace the lookup at GSI by one that searches the cache inline.  */
void make_search_inline (gimple_stmt_iterator *gsi);

#endif
