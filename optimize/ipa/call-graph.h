/* The call graph of the functions in a translation unit that have
   context-sensitive profiles, and call chains in it.  */

#ifndef SP_OPTIMIZE_IPA_CALL_GRAPH_H
#define SP_OPTIMIZE_IPA_CALL_GRAPH_H

#include "profile/record.h"

enum
{
  SP_MAX_CALL_CHAIN_LENGTH = 4
};

struct sp_call_graph_node
{
  struct sp_record *record;

  /* Why the function cannot be cloned, or null.  */
  const char *failure_message;

  bool inlinable;

  /* The function is local and has one call site, so GCC would inline it.  */
  bool called_once;
};

/* All calls from CALLER to CALLEE, which are indexes of functions, on one
   source line.  LINE is numbered as in the profile.  */
struct sp_call_graph_edge
{
  int caller, line, callee;
};

struct sp_call_graph
{
  struct sp_call_graph_node *functions; /* Sorted by name.  */

  /* The calls that can be redirected, in the order of sp_sort_calls.  */
  struct sp_call_graph_edge *calls;

  int n_functions, n_calls;
};

/* A sequence of indexes of calls, innermost first.  */
struct sp_call_chain
{
  int calls[SP_MAX_CALL_CHAIN_LENGTH];
  int length;
};

/* Sort the calls of CALL_GRAPH by caller, line and callee, and remove
   duplicates.  */
void sp_sort_calls (struct sp_call_graph *call_graph);

/* Return the index of the call in CALL_GRAPH that equals KEY, or SP_NONE.  */
int sp_find_call (const struct sp_call_graph *call_graph,
                  struct sp_call_graph_edge key);

/* CALLERS is a calling context of the function with index FUNCTION, written as
   in sp_context.  Return its innermost calls that are in CALL_GRAPH.  */
struct sp_call_chain
sp_parse_call_chain (const struct sp_call_graph *call_graph, int function,
                     const char *callers);

/* Compare A and B lexicographically, with a result as for qsort.  */
int sp_compare_call_chains (const struct sp_call_chain *a,
                            const struct sp_call_chain *b);

/* Return the index of the function that the nonempty CHAIN leads to.  */
static inline int
sp_get_chain_callee (const struct sp_call_graph *call_graph,
                     const struct sp_call_chain *chain)
{
  return call_graph->calls[chain->calls[0]].callee;
}

#endif
