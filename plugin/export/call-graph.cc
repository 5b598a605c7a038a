/* Static call graph statistics: each function's callers, the maximum loop
   depth along a call chain to it, and its call rate under GCC's guessed
   frequencies.  One top-down pass propagates them from callers to callees.  A
   function that has no caller by its turn is a root, with a call rate of
   1000.  */

#include "plugin/export/call-graph.h"

#include "plugin/unit-info.h"

extern "C"
{
#include "support/memory.h"
}

struct call_graph_table
{
  hash_map<cgraph_node *, sp_call_graph_info> nodes;
};

static sp_call_graph_info *
look_up_node (cgraph_node *node)
{
  call_graph_table *table = current_unit->call_graph;

  return table && node ? table->nodes.get (node->ultimate_alias_target ())
                       : nullptr;
}

const sp_call_graph_info *
find_call_graph_info (cgraph_node *node)
{
  return look_up_node (node);
}

/* Add the calls in NODE, whose own information is CALLER, to the information
   of its callees.  Ignore calls to itself.  */
static void
propagate_to_callees (cgraph_node *node, const sp_call_graph_info &caller)
{
  const int max_depth = 16, max_rate = 1 << 30;

  for (cgraph_edge *call = node->callees; call; call = call->next_callee)
    {
      sp_call_graph_info *callee = look_up_node (call->callee);
      if (!callee || callee == &caller || !call->call_stmt)
        continue;

      int depth
          = caller.call_depth + bb_loop_depth (gimple_bb (call->call_stmt));
      double rate = callee->call_rate
                    + caller.call_rate * call->sreal_frequency ().to_double ();
      callee->n_callers++;
      callee->call_depth = SP_CLAMP (depth, callee->call_depth, max_depth);
      callee->call_rate = (int)MIN (rate, max_rate);
    }
}

void
compute_call_graph_info (const vec<cgraph_node *> &nodes)
{
  const int root_rate = 1000;
  call_graph_table &table = get_or_create (current_unit->call_graph);

  for (unsigned i = 0; i < nodes.length (); i++)
    table.nodes.put (nodes[i], { (int)i, 0, 0, 0 });
  for (unsigned i = nodes.length (); i-- > 0;)
    {
      sp_call_graph_info &caller = *table.nodes.get (nodes[i]);
      if (caller.n_callers == 0)
        caller.call_rate = root_rate;
      propagate_to_callees (nodes[i], caller);
    }
}

void
free_call_graph_info ()
{
  delete current_unit->call_graph;
  current_unit->call_graph = nullptr;
}
