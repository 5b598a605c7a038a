/* The position of each function in the unit's call graph, for the models.  */

#ifndef SP_PLUGIN_EXPORT_CALL_GRAPH_H
#define SP_PLUGIN_EXPORT_CALL_GRAPH_H

#include "plugin/gcc/compat.h"

extern "C"
{
#include "ir/graph.h"
}

/* Compute the sp_call_graph_info of NODES, which are in the order of export:
   callees first.  It is valid until free_call_graph_info.  */
void compute_call_graph_info (const vec<cgraph_node *> &nodes);
void free_call_graph_info ();

/* Return the information on NODE or its alias target, or null if there is
   none.  NODE may be null.  */
const sp_call_graph_info *find_call_graph_info (cgraph_node *node);

#endif
