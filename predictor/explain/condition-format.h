/* Formatting of a branch's condition as C source.  */

#ifndef SP_PREDICTOR_EXPLAIN_CONDITION_FORMAT_H
#define SP_PREDICTOR_EXPLAIN_CONDITION_FORMAT_H

#include "ir/graph.h"
#include "support/memory.h"

/* The operator of each sp_comparison_code.  */
extern const char *const sp_comparison_operators[SP_ORDERED + 1];

/* Return NAMES[INDEX], or null if INDEX is outside the array NAMES.  */
#define SP_GET_NAME(names, index)                                             \
  ((index) >= 0 && (int)(index) < SP_LENGTH (names) ? (names)[index] : nullptr)

/* Return a new string with the condition that ends BLOCK.  It is the GIMPLE
   condition, so it may be the inverse of the source's, or one part of it.  */
char *sp_format_condition (const struct sp_graph *graph, int block);

#endif
