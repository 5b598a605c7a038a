/* Decide which loops of a function GCC may peel, and by how many
   iterations.  */

#ifndef SP_OPTIMIZE_LOOPS_PEELING_H
#define SP_OPTIMIZE_LOOPS_PEELING_H

#include "ir/function-profile.h"
#include "ir/graph.h"

/* A loop after vectorization.  */
struct sp_peeling_candidate
{
  int header;
  bool is_vectorized;
  bool is_counted; /* Its trip count can be computed on entry.  */
  bool has_unpredictable_branch;
  int ifcvt_flags; /* From sp_get_loop_ifcvt_flags.  */

  /* If it may be the scalar epilogue of a vector loop, its maximum trip count,
     and whether the actual one is constant.  Otherwise 0 and false.  */
  int max_epilogue_trips;
  bool has_constant_trips;
};

/* Whether GCC should be allowed to peel LOOP, partly or completely.  */
bool sp_peeling_profitable_p (const struct sp_graph *graph,
                              const struct sp_function_profile *profile,
                              const struct sp_peeling_candidate *loop);

/* Whether loops of GRAPH may be peeled by their measured trip counts.
   IFCVT_FLAGS is the result of sp_get_loop_ifcvt_flags.  */
bool sp_partial_peeling_allowed_p (const struct sp_graph *graph,
                                   const char *ifcvt_flags);

/* Return the measured trip count of LOOP if GCC may peel that many iterations;
   otherwise 0.  */
double sp_get_peeling_trip_count (const struct sp_graph *graph,
                                  const struct sp_function_profile *profile,
                                  const struct sp_peeling_candidate *loop);

#endif
