/* Call-chain clustering gives a permutation for any call graph, even a cyclic
   one, and puts each function of a small uniform program after its caller.

   $ run_unit_test call_chain_order  */

#include "testsuite/lib/unit.h"

#include "profile/order/call-chains.h"
#include "support/memory.h"

#include <stdlib.h>

enum
{
  MAX_NODES = 40
};

UNIT_TEST (call_chain_order, 2000)
{
  struct sp_chain_node nodes[MAX_NODES];
  int n_nodes = random_below (MAX_NODES + 1), positions[MAX_NODES] = {};
  bool is_uniform_forest = random_below (2);

  for (int i = 0; i < n_nodes; i++)
    nodes[i] = is_uniform_forest
                   ? (struct sp_chain_node){ 1000 + random_below (1000), 10,
                                             random_below (i + 1) - 1, 1 }
                   : (struct sp_chain_node){ 1 << random_below (20),
                                             1 << random_below (14),
                                             random_below (n_nodes + 1) - 1,
                                             random_below (101) / 100.0 };

  int *order = sp_cluster_call_chains (nodes, n_nodes);
  for (int i = 0; i < n_nodes; i++)
    {
      CHECK (order[i] >= 0 && order[i] < n_nodes && positions[order[i]] == 0);
      positions[order[i]] = i + 1;
    }
  for (int i = 0; is_uniform_forest && i < n_nodes; i++)
    if (nodes[i].caller != SP_NONE)
      {
        CHECK (positions[nodes[i].caller] < positions[i]);
        mark_case_relevant ();
      }
  free (order);
}
