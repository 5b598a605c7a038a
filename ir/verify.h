/* Verifiers for CFGs, graphs and function profiles, and the helpers that all
   verifiers use.  A verifier returns true if its argument satisfies the
   invariants of its type; otherwise it describes the first violation in ERROR.
   The plugin runs them on its own results; the file readers reject corrupt
   input earlier.  All take near-linear time.  */

#ifndef SP_IR_VERIFY_H
#define SP_IR_VERIFY_H

#include "ir/function-profile.h"
#include "ir/graph.h"
#include "support/error.h"

#include <float.h>

/* For a verifier's body: unless CONDITION holds, set `error' from the other
   arguments, as by printf, and return false.  */
#define SP_REQUIRE(condition, ...)                                            \
  do                                                                          \
    if (!(condition))                                                         \
      return sp_set_error (error, __VA_ARGS__);                               \
  while (0)

static inline bool
sp_valid_index_p (int64_t index, int count)
{
  return index >= 0 && index < count;
}

/* Return true if the LENGTH indexes starting at FIRST are all valid for an
   array of COUNT elements.  */
static inline bool
sp_valid_range_p (int first, int length, int count)
{
  return first >= 0 && length >= 0 && first <= count - length;
}

/* These two are false for a NaN.  */

static inline bool
sp_valid_probability_p (double value)
{
  return value >= 0 && value <= 1;
}

static inline bool
sp_finite_nonnegative_p (double value)
{
  return value >= 0 && value <= DBL_MAX;
}

/* Verify the edges and adjacency lists of the indexed CFG.  */
bool sp_verify_edge_lists (const struct sp_cfg *cfg, struct sp_error *error);

/* Verify the analyzed CFG, including its order, dominators and loops.  */
bool sp_verify_cfg (const struct sp_cfg *cfg, struct sp_error *error);

/* Verify the blocks, statements and operands of GRAPH, whose CFG is valid and
   indexed.  */
bool sp_verify_statements (const struct sp_graph *graph,
                           struct sp_error *error);

/* Verify all of the finished GRAPH.  */
bool sp_verify_graph (const struct sp_graph *graph, struct sp_error *error);

/* Verify PROFILE, a function profile of GRAPH with frequencies.  */
bool sp_verify_function_profile (const struct sp_graph *graph,
                                 const struct sp_function_profile *profile,
                                 struct sp_error *error);

#endif
