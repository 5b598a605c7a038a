/* Analyses of a whole function, computed once so that the features of each
   branch take constant time.  */

#ifndef SP_PREDICTOR_FEATURES_FUNCTION_ANALYSIS_H
#define SP_PREDICTOR_FEATURES_FUNCTION_ANALYSIS_H

#include "ir/analysis/dominators.h"
#include "ir/graph.h"

#include <stdint.h>

/* Totals over a set of blocks.  */
struct sp_code_statistics
{
  int blocks, size, loads, stores, calls, indirect_calls, strings;
  int loops, branches, noreturn_calls, recursive_calls;
  uint32_t name_classes; /* Of the callees, strings and labels.  */
};

struct sp_block_analysis
{
  struct sp_code_statistics self;
  struct sp_code_statistics dominated; /* Includes the block itself.  */
  struct sp_code_statistics loop;      /* Only for a loop header.  */
  int loop_exits;                      /* Only for a loop header.  */
  int size_to_return;                  /* Along the shortest forward path.  */
  int dominator_depth;

  /* Over the paths from the block to a return or a retreating edge.  */
  int min_path_size, max_path_size, min_path_calls;
};

/* The statements that access the variables and fields of one name.  */
struct sp_name_accesses
{
  int n_loads, n_stores;
  int first_store; /* A statement index, or SP_NONE.  */
};

struct sp_callee_summaries;

struct sp_function_analysis
{
  const struct sp_graph *graph;
  const struct sp_callee_summaries *callees;
  struct sp_dominators dominators, postdominators;
  struct sp_block_analysis *blocks;
  double *frequency; /* Indexed by block; from GCC's guesses.  */

  /* Indexed by name.  */
  uint32_t *name_classes;
  struct sp_name_accesses *accesses;

  /* Indexed by statement: for a store, the next one to the same name, or
     SP_NONE.  */
  int *next_store;

  /* Def-use chains.  The statements that use value V, directly or through
     conversions, are USES[FIRST_USE[V]] up to USES[FIRST_USE[V + 1]].  */
  int *first_use, *uses;
  int n_values;
};

/* Initialize ANALYSIS for GRAPH.  GRAPH and CALLEES must outlive it.  */
void sp_analyze_function (struct sp_function_analysis *analysis,
                          const struct sp_graph *graph,
                          const struct sp_callee_summaries *callees);
void sp_function_analysis_free (struct sp_function_analysis *analysis);

/* Return BLOCK's unconditional successor edge, or SP_NONE if it has none.
   BLOCK may also have an exception edge.  */
int sp_get_unconditional_successor (const struct sp_cfg *cfg, int block);

/* Follow edge E through a few empty forwarder blocks, but not past a
   retreating edge, and return the last edge.  */
int sp_skip_forwarders (const struct sp_graph *graph, int e);

/* Return the destination of edge E, past any forwarder blocks.  */
static inline int
sp_get_forwarded_dest (const struct sp_graph *graph, int e)
{
  return graph->cfg.edges[sp_skip_forwarders (graph, e)].dest;
}

/* Return the mask of identifier classes of NAME, which may be SP_NONE.  */
static inline uint32_t
sp_get_name_classes (const struct sp_function_analysis *analysis, int name)
{
  return name == SP_NONE ? 0 : analysis->name_classes[name];
}

#endif
