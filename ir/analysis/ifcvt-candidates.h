/* If-conversion candidates: branches that GCC may compile without a jump, for
   example to a conditional move.  Constant-time code depends on their staying
   branch-free, so no transformation may duplicate or specialize them.  */

#ifndef SP_IR_ANALYSIS_IFCVT_CANDIDATES_H
#define SP_IR_ANALYSIS_IFCVT_CANDIDATES_H

#include "ir/graph.h"

/* Flags for the role of a block in the candidates of its function.  */
enum sp_ifcvt_role
{
  SP_IFCVT_TEST = 1 << 0, /* The branch that ends it may be if-converted.  */
  SP_IFCVT_ARM = 1 << 1   /* It lies between such a branch and its join.  */
};

/* The position in GCC's pass pipeline.  The earlier it is, the more branches
   later optimizations may still turn into candidates.  */
enum sp_pipeline_position
{
  SP_BEFORE_INLINING,
  SP_BEFORE_LOOPS,
  SP_AFTER_VECTORIZER,
  SP_AFTER_LOOPS
};

/* Return a new array with the sp_ifcvt_role flags of each block of GRAPH,
   which was exported at POSITION.  */
char *sp_find_ifcvt_candidates (const struct sp_graph *graph,
                                enum sp_pipeline_position position);

#endif
