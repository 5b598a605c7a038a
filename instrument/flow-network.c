/* Construction of a function's flow network, and of a spanning tree in it by
   union-find with path halving.  */

#include "instrument/flow-network.h"

#include "support/memory.h"

#include <stdlib.h>

static int
get_start_node (int block)
{
  return block <= SP_EXIT ? SP_EXTERNAL_NODE : 2 * block;
}

static int
get_end_node (int block)
{
  return block <= SP_EXIT ? SP_EXTERNAL_NODE : 2 * block + 1;
}

static void
add_arc (struct sp_flow_network *network, int from, int to,
         bool can_hold_probe)
{
  int index = network->n_arcs++;

  network->arcs[index]
      = (struct sp_network_arc){ from, to, index, can_hold_probe, 0 };
}

struct sp_flow_network
sp_build_flow_network (const struct sp_cfg *cfg,
                       const struct sp_probes *probes)
{
  int n_arcs = cfg->n_edges + cfg->n_blocks + probes->n_abnormal_exits;
  struct sp_flow_network network
      = { .arcs = SP_NEW (struct sp_network_arc, n_arcs),
          .n_nodes = 2 * cfg->n_blocks };

  for (int e = 0; e < cfg->n_edges; e++)
    {
      const struct sp_edge *edge = &cfg->edges[e];

      add_arc (&network, get_end_node (edge->src), get_start_node (edge->dest),
               edge->kind != SP_EDGE_ABNORMAL);
    }
  for (int b = 0; b < cfg->n_blocks; b++)
    add_arc (&network, get_start_node (b), get_end_node (b), b > SP_EXIT);
  for (int i = 0; i < probes->n_abnormal_exits; i++)
    add_arc (&network, get_end_node (probes->abnormal_exits[i]),
             SP_EXTERNAL_NODE, false);

  network.parents = SP_NEW (int, network.n_nodes);
  for (int node = 0; node < network.n_nodes; node++)
    network.parents[node] = node;
  return network;
}

/* Return the representative of the set of NODE in the forest PARENTS.  */
static int
find_root (int *parents, int node)
{
  while (parents[node] != node)
    node = parents[node] = parents[parents[node]];
  return node;
}

bool
sp_add_to_spanning_tree (struct sp_flow_network *network,
                         const struct sp_network_arc *arc)
{
  int from = find_root (network->parents, arc->from);
  int to = find_root (network->parents, arc->to);

  network->parents[SP_MAX (from, to)] = SP_MIN (from, to);
  return from != to;
}

void
sp_flow_network_free (struct sp_flow_network *network)
{
  free (network->arcs);
  free (network->parents);
}
