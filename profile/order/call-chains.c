/* Call-chain clustering (Ottoni and Maher, "Optimizing Function Placement for
   Large-Scale Data-Center Applications", CGO 2017).  In order of decreasing
   density, each function's cluster is appended to that of its most frequent
   caller.  The clusters are then sorted by density, which is the executed
   instructions per instruction of code.  The time is O(n log n).  */

#include "profile/order/call-chains.h"

#include "ir/cfg.h"
#include "support/memory.h"

#include <stdlib.h>

/* A cluster of this many instructions is about the size of an L1 instruction
   cache.  */
static const double max_cluster_size = 8192;

static const double min_caller_fraction = 0.1;

/* The factor by which a merge may lower the density of either cluster.  */
static const double max_dilution = 8;

/* Indexed like the nodes.  A cluster is a list that starts at its leader.  */
struct cluster_member
{
  int parent; /* In the union-find forest.  */
  int next;   /* In the list, or SP_NONE.  */

  /* Only in a leader.  */
  int last;
  double weight, size;
};

struct sort_entry
{
  double density;
  int node;
};

static int
find_leader (struct cluster_member *members, int node)
{
  while (members[node].parent != node)
    node = members[node].parent = members[members[node].parent].parent;
  return node;
}

static double
get_density (const struct cluster_member *leader)
{
  return leader->weight / leader->size;
}

static int
compare_densities (const void *first, const void *second)
{
  const struct sort_entry *a = first, *b = second;
  int order = SP_COMPARE (b->density, a->density);

  return order ? order : SP_COMPARE (a->node, b->node);
}

/* Fill ENTRIES with the leaders among the N_NODES MEMBERS, densest first, and
   return their number.  */
static int
sort_leaders (const struct cluster_member *members, int n_nodes,
              struct sort_entry *entries)
{
  int n_leaders = 0;

  for (int i = 0; i < n_nodes; i++)
    if (members[i].parent == i)
      entries[n_leaders++]
          = (struct sort_entry){ get_density (&members[i]), i };
  qsort (entries, n_leaders, sizeof *entries, compare_densities);
  return n_leaders;
}

/* Append the cluster of the leader CALLEE to that of the leader CALLER, unless
   the result would be too large or too sparse.  */
static void
merge_clusters (struct cluster_member *members, int caller, int callee)
{
  struct cluster_member *first = &members[caller], *second = &members[callee];
  double size = first->size + second->size;
  double weight = first->weight + second->weight;
  double max_density = SP_MAX (get_density (first), get_density (second));

  if (caller == callee || size > max_cluster_size
      || weight / size * max_dilution < max_density)
    return;
  members[first->last].next = callee;
  second->parent = caller;
  first->last = second->last;
  first->weight = weight;
  first->size = size;
}

int *
sp_cluster_call_chains (const struct sp_chain_node *nodes, int n_nodes)
{
  struct cluster_member *members = SP_NEW (struct cluster_member, n_nodes);
  struct sort_entry *entries = SP_NEW (struct sort_entry, n_nodes);
  int *order = SP_NEW (int, n_nodes);

  for (int i = 0; i < n_nodes; i++)
    members[i] = (struct cluster_member){ i, SP_NONE, i, nodes[i].weight,
                                          nodes[i].size };

  /* A node is a leader until its own turn.  */
  sort_leaders (members, n_nodes, entries);
  for (int i = 0; i < n_nodes; i++)
    {
      const struct sp_chain_node *node = &nodes[entries[i].node];

      if (node->caller != SP_NONE
          && node->caller_fraction >= min_caller_fraction)
        merge_clusters (members, find_leader (members, node->caller),
                        entries[i].node);
    }

  int n_leaders = sort_leaders (members, n_nodes, entries), n_ordered = 0;
  for (int i = 0; i < n_leaders; i++)
    for (int node = entries[i].node; node != SP_NONE;
         node = members[node].next)
      order[n_ordered++] = node;
  free (members);
  free (entries);
  return order;
}
