/* How the if-conversion candidates in a loop restrict vectorization,
   versioning and tuned options.  */

#ifndef SP_OPTIMIZE_IFCVT_LOOP_CANDIDATES_H
#define SP_OPTIMIZE_IFCVT_LOOP_CANDIDATES_H

#include "ir/graph.h"

enum sp_loop_ifcvt_flag
{
  SP_LOOP_HAS_IFCVT_CANDIDATE = 1 << 0,

  /* A loop-carried variable keeps the value that some iteration selected.
     Vectorized code would extract the last such value with jumps.  */
  SP_LOOP_HAS_COND_REDUCTION = 1 << 1,

  /* The condition of a candidate is loop-invariant.  */
  SP_LOOP_HAS_INVARIANT_CONDITION = 1 << 2,

  /* An arm has a store that the vectorizer would mask, with a jump.  Scalar
     code has none if a later pass merges it with another store.  */
  SP_LOOP_HAS_MASKABLE_STORE = 1 << 3,

  /* The flags under which copies of a candidate may be merged into a jump.  */
  SP_LOOP_HAS_CORRELATED_CANDIDATES
  = SP_LOOP_HAS_COND_REDUCTION | SP_LOOP_HAS_INVARIANT_CONDITION,

  /* The flags under which vectorization may add a jump.  */
  SP_LOOP_HAS_VECTOR_HAZARD
  = SP_LOOP_HAS_CORRELATED_CANDIDATES | SP_LOOP_HAS_MASKABLE_STORE
};

/* Return a new array, indexed by loop header, with the sp_loop_ifcvt_flag
   flags of each loop of GRAPH.  They describe the blocks of the loop itself,
   not those of its inner loops.  ROLES is from sp_find_ifcvt_candidates.  */
char *sp_get_loop_ifcvt_flags (const struct sp_graph *graph,
                               const char *roles);

/* Clear ROLES outside the loops in which a selected value reaches the next
   iteration, and in those that an invariant condition could unswitch.  */
void sp_keep_recurrent_candidates (const struct sp_graph *graph, char *roles);

#endif
