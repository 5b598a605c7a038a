/* Queries and edits of the call graph that the interprocedural passes
   share.  */

#ifndef SP_PLUGIN_IPA_CALL_GRAPH_H
#define SP_PLUGIN_IPA_CALL_GRAPH_H

#include "plugin/gcc/compat.h"

extern "C"
{
#include "optimize/failure-reason.h"
}

/* Return all functions, callees before their callers except in cycles.  */
auto_vec<cgraph_node *> get_bottom_up_order ();

/* Whether NODE, which may be null, has an out-of-line body to inline into.  */
bool inline_root_p (cgraph_node *node);

/* Return the declarations of those functions, callers first.  Unlike a node,
   a declaration outlives inlining.  */
auto_vec<tree> get_top_down_declarations ();

/* Return the node that has the body of NODE, which may be a virtual clone.  */
cgraph_node *get_clone_root (cgraph_node *node);

/* Return the source function of which NODE is a clone or a split part.  */
tree get_origin (cgraph_node *node);

/* Return the function that contains CALL after inlining.  */
cgraph_node *get_outermost_caller (const cgraph_edge *call);

/* Whether CALL goes from a function to the part that was split from it.  */
bool calls_own_part_p (cgraph_edge *call);

/* Return the number that identifies CALL within its function in an LTO link,
   whether or not the link has loaded the function's body.  */
unsigned get_streamed_call_uid (const cgraph_edge *call);

/* Return a hash of the locations of the calls through which the early inliner
   has inlined STMT.  It distinguishes the copies of STMT in one function.  */
uint64_t hash_early_inline_stack (const gimple *stmt);

/* Whether NODE is local and has exactly one call site.  */
bool single_call_site_p (cgraph_node *node);

/* Whether CALL is not inlined yet, and nothing forbids or forces that.  */
bool inline_candidate_p (cgraph_edge *call);

/* Return the inliner's growth limit for CALL under OPTIMIZATION.  */
int get_inline_limit (const cgraph_edge *call,
                      const cl_optimization *optimization);

/* Return that limit under the options on the command line.  */
int get_baseline_inline_limit (const cgraph_edge *call);

/* Return the location at which to report on CALL.  */
dump_user_location_t get_call_location (cgraph_edge *call);

/* Keep the inliner from inlining CALL, and report REASON.  */
void reject_call (cgraph_edge *call, sp_failure_reason reason);

#endif
