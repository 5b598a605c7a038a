/* Branches whose probability the source states or GCC has proved.  No model
   overrides these.  */

#ifndef SP_PREDICTOR_HINTS_H
#define SP_PREDICTOR_HINTS_H

#include "ir/graph.h"

/* Return a new array, indexed by edge, that is true where GCC's guess is based
   on __builtin_expect, an attribute or a path that cannot return.  */
bool *sp_find_hinted_edges (const struct sp_graph *graph);

/* If BLOCK's branch exits a loop after a proven number of iterations, return
   the exit edge; otherwise SP_NONE.  */
int sp_find_proven_exit (const struct sp_graph *graph, int block);

/* Return true if BLOCK's two-way branch has an edge that is marked in HINTED,
   the result of sp_find_hinted_edges, or has a proven exit.  */
bool sp_hinted_branch_p (const struct sp_graph *graph, const bool *hinted,
                         int block);

#endif
