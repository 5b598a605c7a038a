/* Tagged probabilities on the branches of if-conversion candidates.  See
   optimize/ifcvt/tagged-probability.h for the encoding.  */

#ifndef SP_PLUGIN_IFCVT_TAGGED_PROBABILITY_H
#define SP_PLUGIN_IFCVT_TAGGED_PROBABILITY_H

#include "plugin/gcc/compat.h"

/* Tag the branch with the edges FIRST and SECOND.  Its visible probability
   remains GCC's guess, and the tag encodes *PROBABILITY, the estimate for
   FIRST.  If PROBABILITY is null, the estimate is the guess.  */
void tag_branch (edge first, edge second, const double *probability);

/* Likewise, with the tag of an unpredictable branch.  */
void tag_unpredictable_branch (edge first, edge second);

/* If that branch is tagged, add a bound on its measured MISS_RATE to the
   tag.  */
void tag_miss_rate (edge first, edge second, double miss_rate);

/* Return the bound in the tag of the branch that ends BB, or 0 if there is
   none.  */
double get_tagged_miss_rate (basic_block bb);

/* If the branch that ends BB is tagged, set *PROBABILITY to the estimate for
   its first successor edge and return true.  */
bool decode_branch_probability (basic_block bb, double *probability);

/* Whether BB ends in a tagged branch, or in one tagged as unpredictable.  */
bool tagged_branch_p (basic_block bb);
bool tagged_unpredictable_p (basic_block bb);

/* Replace each tagged probability in the current function by its estimate, and
   update the block counts.  Skip the blocks whose indexes are in EXCLUDED.  */
void decode_tagged_branches (const_bitmap excluded);

/* A pass after the last if-conversion, when every remaining branch is a jump.
   Decode all tagged branches.  */
unsigned decode_all_tagged_branches ();

#endif
