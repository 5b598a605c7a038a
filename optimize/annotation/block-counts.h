/* Conversion of block frequencies to the counts of GCC's profile.  */

#ifndef SP_OPTIMIZE_ANNOTATION_BLOCK_COUNTS_H
#define SP_OPTIMIZE_ANNOTATION_BLOCK_COUNTS_H

#include "ir/function-profile.h"
#include "ir/graph.h"
#include "profile/record.h"

enum
{
  /* The whole-program count of a block whose hotness is 1.  */
  SP_HOT_COUNT = 1 << 30,

  /* The local count of a function's most frequent block, as in GCC.  */
  SP_MAX_LOCAL_COUNT = 1 << 30
};

/* GCC multiplies counts by sizes and sums the products, in 64 bits.  */
#define SP_MAX_WHOLE_PROGRAM_COUNT ((double)((int64_t)1 << 44))

/* Whether GRAPH, which has PROFILE from SOURCE, should get whole-program
   counts.  INLINES_HOT_CALLEE tells whether a callee that has such counts is
   likely to be inlined into it.  */
bool sp_needs_whole_program_counts_p (
    const struct sp_graph *graph, const struct sp_function_profile *profile,
    enum sp_profile_source source, bool inlines_hot_callee);

/* Return a new array of the counts of N_BLOCKS blocks with FREQUENCY.  They
   are whole-program counts for a function with HOTNESS, or local counts if
   HOTNESS is 0.  Each is at least 1.  */
double *sp_compute_block_counts (const double *frequency, int n_blocks,
                                 double hotness);

/* Whether inlining or cloning has moved nearly all of a block's whole-program
   count into copies, if COUNT remains.  */
bool sp_count_exhausted_p (double count);

#endif
