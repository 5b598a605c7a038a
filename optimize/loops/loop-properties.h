/* Predicates on blocks and loops that several loop planners share.  A loop is
   identified by its header.  */

#ifndef SP_OPTIMIZE_LOOPS_LOOP_PROPERTIES_H
#define SP_OPTIMIZE_LOOPS_LOOP_PROPERTIES_H

#include "ir/graph.h"

/* Whether BLOCK, or any block of the loop at HEADER, contains a call other
   than of an intrinsic.  */
bool sp_block_has_call_p (const struct sp_graph *graph, int block);
bool sp_loop_has_call_p (const struct sp_graph *graph, int header);

bool sp_block_has_store_p (const struct sp_graph *graph, int block);

/* Whether the loop at HEADER contains no other loop.  */
bool sp_innermost_loop_p (const struct sp_cfg *cfg, int header);

/* Whether every block of the loop at HEADER can be duplicated.  */
bool sp_can_duplicate_loop_p (const struct sp_graph *graph, int header);

/* Whether a statement of REGION defines OPERAND.  REGION is a loop header, or
   SP_ENTRY for the whole function.  */
bool sp_defined_in_region_p (const struct sp_graph *graph,
                             const struct sp_operand *operand, int region);

/* Whether no operand of STMT is defined in the loop at HEADER.  */
bool sp_invariant_operands_p (const struct sp_graph *graph,
                              const struct sp_stmt *stmt, int header);

/* Whether the innermost loop at HEADER multiplies its counter by an invariant
   that is not constant, as in a[i * stride].  */
bool sp_loop_has_variable_stride_p (const struct sp_graph *graph, int header);

/* Whether the loop at HEADER contains no store, and has a reduction that gains
   little from 128-bit vectors: a floating-point one, which must stay in order,
   or a minimum or maximum, which SSE2 mostly emulates.  */
bool sp_costly_reduction_loop_p (const struct sp_graph *graph, int header);

/* Return the size of the loop at HEADER in estimated instructions.  */
int sp_get_loop_size (const struct sp_graph *graph, int header);

/* Return the maximum proven trip count of the exits in the loop at HEADER and
   its inner loops, or 0 if none has one.  */
int sp_get_proven_trip_count (const struct sp_graph *graph, int header);

/* Whether the regions FIRST and SECOND share a block.  Each is a loop header,
   or SP_ENTRY for the whole function.  */
bool sp_regions_overlap_p (const struct sp_cfg *cfg, int first, int second);

#endif
