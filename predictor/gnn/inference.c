/* GNN inference, by message passing in the manner of GraphSAGE, as GraalNN
   uses it (Milikic, Cugurovic and Jovanovic, 2025).  A node's state h starts
   as the sum of the embeddings of its tokens.  Its message is m = h / mean
   |h|.  A layer updates each node of its kind by

     h += V max (0, b + sum over link types l of W(l) mean (m over N(l)))

   where N(l) is the node's neighbors of link type l.  The outputs are a linear
   function of the final m.

   Every sum has a fixed order, independent of the host's vector width, so all
   hosts compute the same bits.  The time is linear in the nodes and links.  */

#include "predictor/gnn/inference.h"

#include "support/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum
{
  VECTOR_LENGTH = 8,

  /* The nodes that are multiplied by a matrix while it is in the cache.  */
  BATCH_SIZE = 32
};

typedef float float_vector
    __attribute__ ((vector_size (VECTOR_LENGTH * sizeof (float)),
                    aligned (sizeof (float)), may_alias));

#if defined __x86_64__ && defined __GLIBC__
#define TARGET_CLONES [[gnu::target_clones ("avx2", "default")]]
#else
#define TARGET_CLONES
#endif

/* These functions are inlined so that each target clone has its own copy.  */
#define ALWAYS_INLINE [[gnu::always_inline]] static inline

/* The working memory of one forward pass.  The arrays are indexed by node.  */
struct forward_pass
{
  const struct sp_encoding *encoding;
  sp_hidden_vector *states, *messages;
};

/* Add to SUM the product of the row vector FACTORS and the square matrix
   ROWS.  */
ALWAYS_INLINE void
multiply_accumulate (sp_hidden_vector sum, const sp_hidden_vector factors,
                     const sp_hidden_vector *rows)
{
  float_vector total[SP_HIDDEN_SIZE / VECTOR_LENGTH];

#pragma GCC unroll 16
  for (int j = 0; j < SP_HIDDEN_SIZE / VECTOR_LENGTH; j++)
    total[j] = ((const float_vector *)sum)[j];
  for (int i = 0; i < SP_HIDDEN_SIZE; i++)
    {
#pragma GCC unroll 16
      for (int j = 0; j < SP_HIDDEN_SIZE / VECTOR_LENGTH; j++)
        total[j] += factors[i] * ((const float_vector *)rows[i])[j];
    }
#pragma GCC unroll 16
  for (int j = 0; j < SP_HIDDEN_SIZE / VECTOR_LENGTH; j++)
    ((float_vector *)sum)[j] = total[j];
}

ALWAYS_INLINE float
sum_elements (const sp_hidden_vector terms)
{
  float_vector sums = {};
  float sum = 0;

  for (int j = 0; j < SP_HIDDEN_SIZE / VECTOR_LENGTH; j++)
    sums += ((const float_vector *)terms)[j];
  for (int j = 0; j < VECTOR_LENGTH; j++)
    sum += sums[j];
  return sum;
}

/* Compute the messages of the nodes from FIRST up to END from their
   states.  */
ALWAYS_INLINE void
compute_messages (const struct forward_pass *pass, int first, int end)
{
  const float epsilon = 1e-3F;

  for (int node = first; node < end; node++)
    {
      sp_hidden_vector magnitudes;

      for (int j = 0; j < SP_HIDDEN_SIZE; j++)
        magnitudes[j] = fabsf (pass->states[node][j]);
      float scale = 1 / (sum_elements (magnitudes) / SP_HIDDEN_SIZE + epsilon);
      for (int j = 0; j < SP_HIDDEN_SIZE / VECTOR_LENGTH; j++)
        ((float_vector *)pass->messages[node])[j]
            = ((const float_vector *)pass->states[node])[j] * scale;
    }
}

/* Initialize the state of NODE to the sum of its tokens' embeddings.  */
ALWAYS_INLINE void
embed_tokens (const struct forward_pass *pass,
              const struct sp_network *network, int node)
{
  const struct sp_ragged_array *tokens = &pass->encoding->tokens;
  int32_t sum[SP_HIDDEN_SIZE] = {};

  for (int i = tokens->offsets[node]; i < tokens->offsets[node + 1]; i++)
    {
      int row
          = (int)network->slots[sp_find_token_slot (network, tokens->items[i])]
                .row;
      if (row)
        for (int j = 0; j < SP_HIDDEN_SIZE; j++)
          sum[j] += network->embeddings[row - 1][j];
    }
  for (int j = 0; j < SP_HIDDEN_SIZE; j++)
    pass->states[node][j] = (float)sum[j] / SP_GNN_WEIGHT_SCALE;
}

/* Add to SUM the mean message of the nodes in list number LIST of LINKS, times
   MATRIX.  */
ALWAYS_INLINE void
aggregate_messages (const struct forward_pass *pass, sp_hidden_vector sum,
                    const struct sp_ragged_array *links, int list,
                    const sp_hidden_vector *matrix)
{
  const uint32_t *neighbors = links->items + links->offsets[list];
  int count = links->offsets[list + 1] - links->offsets[list];
  sp_hidden_vector mean = {};

  if (count == 0)
    return;
  for (int i = 0; i < count; i++)
    for (int j = 0; j < SP_HIDDEN_SIZE; j++)
      mean[j] += pass->messages[neighbors[i]][j];
  for (int j = 0; j < SP_HIDDEN_SIZE; j++)
    mean[j] *= 1 / (float)count;
  multiply_accumulate (sum, mean, matrix);
}

/* Apply LAYER to COUNT nodes of its kind, starting at index FIRST within that
   kind.  */
ALWAYS_INLINE void
update_batch (const struct forward_pass *pass,
              const struct sp_gnn_layer *layer, int first, int count)
{
  sp_hidden_vector *states
      = pass->states + pass->encoding->first_node[layer->kind];
  const sp_hidden_vector *matrix = layer->weights + 1;
  int n_link_types = sp_n_link_types[layer->kind];
  sp_hidden_vector sums[BATCH_SIZE];

  for (int i = 0; i < count; i++)
    memcpy (sums[i], layer->weights[0], sizeof (sp_hidden_vector));
  for (int link = 0; link < n_link_types; link++, matrix += SP_HIDDEN_SIZE)
    for (int i = 0; i < count; i++)
      aggregate_messages (pass, sums[i], &pass->encoding->links[layer->kind],
                          (first + i) * n_link_types + link, matrix);
  for (int i = 0; i < count; i++)
    {
      for (int j = 0; j < SP_HIDDEN_SIZE; j++)
        sums[i][j] = SP_MAX (sums[i][j], 0);
      multiply_accumulate (states[first + i], sums[i], matrix);
    }
}

/* Compute a node's OUTPUTS from its final MESSAGE.  */
ALWAYS_INLINE void
compute_outputs (const sp_hidden_vector *readout,
                 const sp_hidden_vector message, sp_gnn_outputs outputs)
{
  for (int o = 0; o < SP_N_GNN_OUTPUTS; o++)
    {
      sp_hidden_vector terms;

      for (int j = 0; j < SP_HIDDEN_SIZE; j++)
        terms[j] = message[j] * readout[1 + o][j];
      outputs[o] = readout[0][o] + sum_elements (terms);
    }
}

TARGET_CLONES static void
run_forward_pass (const struct forward_pass *pass,
                  const struct sp_network *network, sp_gnn_outputs *outputs)
{
  const int *first_node = pass->encoding->first_node;

  for (int node = 0; node < first_node[SP_N_NODE_KINDS]; node++)
    embed_tokens (pass, network, node);
  compute_messages (pass, 0, first_node[SP_N_NODE_KINDS]);
  for (int i = 0; i < network->n_layers; i++)
    {
      const struct sp_gnn_layer *layer = &network->layers[i];
      int first = first_node[layer->kind], end = first_node[layer->kind + 1];

      for (int node = first; node < end; node += BATCH_SIZE)
        update_batch (pass, layer, node - first,
                      SP_MIN (end - node, BATCH_SIZE));
      compute_messages (pass, first, end);
    }
  for (int node = 0; node < first_node[SP_NODE_VALUE]; node++)
    compute_outputs (network->readout, pass->messages[node], outputs[node]);
}

sp_gnn_outputs *
sp_run_gnn_inference (const struct sp_network *network,
                      const struct sp_encoding *encoding)
{
  int n_nodes = encoding->first_node[SP_N_NODE_KINDS];
  struct forward_pass pass = { encoding, SP_NEW (sp_hidden_vector, n_nodes),
                               SP_NEW (sp_hidden_vector, n_nodes) };
  sp_gnn_outputs *outputs
      = SP_NEW (sp_gnn_outputs, encoding->first_node[SP_NODE_VALUE]);

  run_forward_pass (&pass, network, outputs);
  free (pass.states);
  free (pass.messages);
  return outputs;
}
