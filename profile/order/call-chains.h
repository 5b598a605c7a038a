/* Call-chain clustering: an order of functions that keeps each one close to
   its most frequent caller.  */

#ifndef SP_PROFILE_ORDER_CALL_CHAINS_H
#define SP_PROFILE_ORDER_CALL_CHAINS_H

struct sp_chain_node
{
  double weight; /* The instructions that the function executed.  */
  double size;   /* Those of its executed blocks; positive.  */

  /* The index of its most frequent caller, or SP_NONE, and the fraction of its
     calls that come from there.  */
  int caller;
  double caller_fraction;
};

/* Return a new array of the indexes of the N_NODES NODES, in layout order.  */
int *sp_cluster_call_chains (const struct sp_chain_node *nodes, int n_nodes);

#endif
