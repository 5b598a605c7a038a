/* Selection of the edges, blocks and statements that get probes.  */

#ifndef SP_INSTRUMENT_PROBE_PLACEMENT_H
#define SP_INSTRUMENT_PROBE_PLACEMENT_H

#include "instrument/probes.h"
#include "ir/graph.h"

/* Return the fewest flow probes that determine all counts of GRAPH, placed
   where they execute least under the edge probabilities in PROBABILITY.  The
   result also has a histogram for each length of a library call.  */
struct sp_probes sp_place_probes (const struct sp_graph *graph,
                                  const double *probability);

/* Add the indirect calls of GRAPH to PROBES.  */
void sp_place_indirect_call_probes (struct sp_probes *probes,
                                    const struct sp_graph *graph);

/* Return a new array, indexed by flow probe of PROBES, of the outgoing edge of
   an if-conversion candidate in GRAPH that has the same count, or SP_NONE.
   Adding the branch condition to the counter, instead of probing that edge,
   keeps the branch convertible.  */
int *sp_find_equivalent_ifcvt_edges (const struct sp_probes *probes,
                                     const struct sp_graph *graph);

/* Return the number of iterations of the loop at HEADER in CFG per tick of its
   function's clock, which is a power of two, or 0 if the loop does not
   tick.  */
int sp_get_iterations_per_tick (const struct sp_cfg *cfg, int header);

#endif
