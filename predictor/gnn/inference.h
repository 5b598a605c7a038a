/* GNN inference: the forward pass of the graph neural network.  */

#ifndef SP_PREDICTOR_GNN_INFERENCE_H
#define SP_PREDICTOR_GNN_INFERENCE_H

#include "predictor/gnn/encoding.h"
#include "predictor/gnn/network.h"

/* Return a new array of NETWORK's outputs for the block and case nodes of
   ENCODING.  */
sp_gnn_outputs *sp_run_gnn_inference (const struct sp_network *network,
                                      const struct sp_encoding *encoding);

#endif
