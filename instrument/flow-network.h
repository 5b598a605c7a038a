/* The flow network of a function, on which probe placement and count
   reconstruction build their spanning trees.

   Each block is split into a start node and an end node with an arc between
   them, and each edge is an arc.  The entry and the exit are one node, so flow
   is conserved at every node.  A block with an abnormal exit has a further arc
   to that node, like GCC's fake edges, which keeps the counts exact through
   exit, fork and longjmp.  */

#ifndef SP_INSTRUMENT_FLOW_NETWORK_H
#define SP_INSTRUMENT_FLOW_NETWORK_H

#include "instrument/probes.h"
#include "ir/cfg.h"

enum
{
  /* The node of the entry and the exit.  */
  SP_EXTERNAL_NODE = 0
};

struct sp_network_arc
{
  int from, to;
  int index; /* Its position in ARCS before any sorting.  */
  bool can_hold_probe;
  double probe_cost;
};

struct sp_flow_network
{
  /* The arcs of the edges, of the blocks and of the abnormal exits, in that
     order.  */
  struct sp_network_arc *arcs;
  int n_arcs, n_nodes;

  /* Indexed by node: its parent in a union-find forest, whose sets are the
     components of the spanning tree so far.  */
  int *parents;
};

/* Return the network of CFG and of the abnormal exits in PROBES, with an empty
   spanning tree and zero costs.  */
struct sp_flow_network sp_build_flow_network (const struct sp_cfg *cfg,
                                              const struct sp_probes *probes);

/* Add ARC to the spanning tree of NETWORK and return true, unless it would
   close a cycle.  */
bool sp_add_to_spanning_tree (struct sp_flow_network *network,
                              const struct sp_network_arc *arc);

void sp_flow_network_free (struct sp_flow_network *network);

#endif
