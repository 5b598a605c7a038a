/* Export of the current function as an sp_graph, which is all that the
   predictor and the planners see of it.  */

#ifndef SP_PLUGIN_EXPORT_EXPORT_H
#define SP_PLUGIN_EXPORT_EXPORT_H

#include "plugin/gcc/compat.h"
#include "plugin/export/identity.h"

extern "C"
{
#include "ir/graph.h"
}

/* How much to export.  All but the first need loops and scalar evolutions to
   be initialized.  */
enum export_depth
{
  EXPORT_CODE,
  EXPORT_TRIP_COUNTS, /* Also proven trip counts.  */
  EXPORT_ALL          /* Also what only the models read; see origins.h.  */
};

/* The graph of the current function, and the maps from its indexes back to
   GCC's objects.  In RTL, the graph is as rtl-jumps.h describes.  */
struct exported_function
{
  explicit exported_function (export_depth depth = EXPORT_CODE);
  ~exported_function ();

  sp_graph graph;
  auto_vec<basic_block> blocks;
  auto_vec<edge> edges;
  auto_vec<gimple *> stmts;
};

/* Return the probability of E in units of 1 / SP_PROB_BASE, decoded if it is
   tagged.  It is 0 only if GCC considers E never taken.  */
int export_edge_probability (edge e);

#endif
