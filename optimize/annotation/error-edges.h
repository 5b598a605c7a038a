/* Detection of the edges that lead to error handling, which tests take far
   more often than real use does.  */

#ifndef SP_OPTIMIZE_ANNOTATION_ERROR_EDGES_H
#define SP_OPTIMIZE_ANNOTATION_ERROR_EDGES_H

#include "ir/graph.h"

/* Return a new array, indexed by edge of GRAPH, that is true if the edge's
   predicted PROBABILITY is below one half, and the source code marks it as
   unlikely or the code after it reports an error.  */
bool *sp_find_error_edges (const struct sp_graph *graph,
                           const double *probability);

#endif
