/* The weights and the outputs of the graph neural network (GNN).  inference.c
   has the equations.  */

#ifndef SP_PREDICTOR_GNN_NETWORK_H
#define SP_PREDICTOR_GNN_NETWORK_H

#include "predictor/gnn/encoding.h"

#include <stdint.h>

enum
{
  SP_HIDDEN_SIZE = 64, /* The dimension of a node's state.  */

  /* Model files and embeddings are in units of 1 / SP_GNN_WEIGHT_SCALE.  */
  SP_GNN_WEIGHT_SCALE = 512
};

/* The outputs for a block or a case.  Each is the log-odds of an event.  */
enum sp_gnn_output
{
  /* One execution takes canonical successor 0, or the case.  */
  SP_OUTPUT_TAKEN,

  /* More than half of the executions do.  */
  SP_OUTPUT_MAJORITY,

  /* The block's count is nonzero; is at least SP_HOT_COUNT_FRACTION of the
     program's greatest count; is at least SP_VERY_HOT_COUNT_FRACTION of it.
     For the entry block, these refer to the function's hottest block.  */
  SP_OUTPUT_EXECUTED,
  SP_OUTPUT_HOT,
  SP_OUTPUT_VERY_HOT,

  /* For a loop header: the mean trip count is at least 2, 4, ... 64.  */
  SP_OUTPUT_TRIP_COUNTS,
  SP_N_GNN_OUTPUTS = SP_OUTPUT_TRIP_COUNTS + 6
};

#define SP_VERY_HOT_COUNT_FRACTION 1e-2

typedef float sp_gnn_outputs[SP_N_GNN_OUTPUTS];

/* A node's state or message, or one row of a weight matrix.  */
typedef float sp_hidden_vector[SP_HIDDEN_SIZE];

/* One round of message passing, which updates the nodes of one KIND.  WEIGHTS
   has a row of biases, a square matrix for each link type of KIND, and the
   square matrix that is applied after the ReLU.  */
struct sp_gnn_layer
{
  enum sp_node_kind kind;
  const sp_hidden_vector *weights;
};

/* An entry of the vocabulary, a hash table with linear probing.  ROW is one
   more than the index of TOKEN's embedding, or 0 in an empty slot.  */
struct sp_token_slot
{
  uint32_t token, row;
};

struct sp_network
{
  const struct sp_token_slot *slots;
  const int16_t (*embeddings)[SP_HIDDEN_SIZE];
  const struct sp_gnn_layer *layers;

  /* A row of biases, then a row of weights for each output.  */
  const sp_hidden_vector *readout;
  int n_slots; /* A power of two, or 0 if there is no network.  */
  int n_embeddings, n_layers;
};

/* Return the number of rows in the weights of a layer of KIND.  */
static inline int
sp_count_layer_rows (enum sp_node_kind kind)
{
  return 1 + (sp_n_link_types[kind] + 1) * SP_HIDDEN_SIZE;
}

/* Return the index of the slot of NETWORK that has TOKEN, or of the empty one
   where it belongs.  */
static inline int
sp_find_token_slot (const struct sp_network *network, uint32_t token)
{
  int mask = network->n_slots - 1, i = (int)((token + (token >> 8)) & mask);

  while (network->slots[i].row && network->slots[i].token != token)
    i = (i + 1) & mask;
  return i;
}

#endif
