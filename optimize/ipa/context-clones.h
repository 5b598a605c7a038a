/* Planning of function cloning by calling context.  */

#ifndef SP_OPTIMIZE_IPA_CONTEXT_CLONES_H
#define SP_OPTIMIZE_IPA_CONTEXT_CLONES_H

#include "optimize/failure-reason.h"
#include "optimize/ipa/call-graph.h"
#include "profile/record.h"

/* A copy of the function that CHAIN leads to, which is reached only through
   CHAIN.  */
struct sp_context_clone
{
  struct sp_call_chain chain;
  struct sp_failure_reason failure;

  /* The clone exists only because it is on the chain of another clone.  */
  bool is_intermediate;

  struct sp_record record; /* Set by sp_distribute_clone_counts.  */
};

struct sp_clone_plan
{
  struct sp_context_clone *clones; /* Including the rejected ones.  */
  int n_clones;
};

/* Plan at most MAX_CLONES clones for CALL_GRAPH, within a budget of GROWTH
   percent.  HOT_THRESHOLD is the count that has the hotness 1.  The caller
   frees the array of clones.  */
struct sp_clone_plan
sp_plan_context_clones (const struct sp_call_graph *call_graph,
                        double hot_threshold, int growth, long max_clones);

/* Return the index in PLAN of the clone that runs in the context CHAIN, or
   SP_NONE for the original function.  */
int sp_find_context_clone (const struct sp_clone_plan *plan,
                           struct sp_call_chain chain);

/* Return the index of the clone that the call with index CALL must go to when
   it is in the clone with index CALLER.  In both, SP_NONE stands for the
   original function.  */
int sp_find_callee_clone (const struct sp_clone_plan *plan, int caller,
                          int call);

#endif
