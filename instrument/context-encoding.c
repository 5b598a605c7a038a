/* Huffman coding of a function's call sites.  A site's code occurs in every
   context below it, so its weight estimates the number of calls there.  The
   tree is built with two queues after one sort, in O(N log N).

   The weights span a ratio of at most 2^10, so no code is more than 17 bits
   longer than under equal weights.  */

#include "instrument/context-encoding.h"

#include "support/memory.h"

#include <math.h>
#include <stdlib.h>

enum
{
  /* More sites than this get equal weights, so that each code fits an int.  */
  MAX_WEIGHTED_SITES = 1 << 12
};

static const double min_weight = 1.0 / 128, max_weight = 8;

static const double callee_kind_weights[] = { [SP_CALLEE_ORDINARY] = 1,
                                              [SP_CALLEE_RECURSIVE] = 2,
                                              [SP_CALLEE_LEAF] = 0.1,
                                              [SP_CALLEE_SYSTEM_INLINE] = 0.25,
                                              [SP_CALLEE_SYSTEM] = 0.02 };

struct huffman_node
{
  double weight;
  int site; /* Only in a leaf.  */
  int parent, code;
};

/* Return the weight of the site with ESTIMATE.  Its frequency is a weak
   predictor of the calls below it, hence the fourth root.  */
static double
compute_site_weight (const struct sp_site_estimate *estimate)
{
  double weight = callee_kind_weights[estimate->callee_kind]
                  * sqrt (sqrt (estimate->frequency));

  return SP_CLAMP (weight, min_weight, max_weight);
}

static int
compare_nodes (const void *first, const void *second)
{
  const struct huffman_node *a = first, *b = second;
  int order = SP_COMPARE (a->weight, b->weight);

  return order ? order : SP_COMPARE (a->site, b->site);
}

/* Append the internal nodes, root last, to the N_LEAVES sorted leaves in
   NODES, and set each child's code to its last bit.  Internal nodes are
   created in sorted order, so the lightest node heads one of the two
   queues.  */
static void
build_huffman_tree (struct huffman_node *nodes, int n_leaves)
{
  for (int leaf = 0, internal = n_leaves, parent = n_leaves;
       parent < 2 * n_leaves - 1; parent++)
    for (int bit = 0; bit < 2; bit++)
      {
        bool takes_leaf = leaf < n_leaves
                          && (internal == parent
                              || nodes[leaf].weight <= nodes[internal].weight);
        struct huffman_node *child = &nodes[takes_leaf ? leaf++ : internal++];

        child->parent = parent;
        child->code = bit;
        nodes[parent].weight += child->weight;
      }
}

void
sp_assign_site_codes (struct sp_call_site *sites,
                      const struct sp_site_estimate *estimates, int n_sites)
{
  if (n_sites == 0)
    return;

  struct huffman_node *nodes = SP_NEW (struct huffman_node, 2 * n_sites - 1);
  int root = 2 * n_sites - 2;

  for (int i = 0; i < n_sites; i++)
    {
      nodes[i].site = i;
      nodes[i].weight = n_sites > MAX_WEIGHTED_SITES
                            ? 1
                            : compute_site_weight (&estimates[i]);
    }
  qsort (nodes, n_sites, sizeof *nodes, compare_nodes);
  build_huffman_tree (nodes, n_sites);

  /* A function's only site needs a bit only to count the iterations of a
     cycle.  */
  nodes[root].code = n_sites == 1 && !estimates[0].allows_empty_code ? 2 : 1;
  for (int i = root - 1; i >= 0; i--)
    nodes[i].code |= nodes[nodes[i].parent].code << 1;
  for (int i = 0; i < n_sites; i++)
    sites[nodes[i].site].code = nodes[i].code;
  free (nodes);
}
