/* The reader of the network in a model file, whose format docs/formats.md
   describes.  It converts the fixed-point weights to floats, and builds the
   hash table of the vocabulary.  The file calls the layers "steps".  */

#include "predictor/gnn/network-file.h"

#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

/* Read SP_HIDDEN_SIZE NUMBERS from the array LIST, which must have exactly
   N_SKIPPED other elements before them.  */
static bool
read_row (int16_t *numbers, const json_t *list, size_t n_skipped)
{
  if (json_array_size (list) != n_skipped + SP_HIDDEN_SIZE)
    return false;
  for (int j = 0; j < SP_HIDDEN_SIZE; j++)
    {
      const json_t *number = json_array_get (list, n_skipped + j);

      numbers[j] = (int16_t)json_integer_value (number);
      if (!json_is_integer (number)
          || numbers[j] != json_integer_value (number))
        return false;
    }
  return true;
}

/* Set *WEIGHTS to a new array of the rows in LIST, which must have N_ROWS.  */
static bool
read_weights (const sp_hidden_vector **weights, const json_t *list, int n_rows)
{
  sp_hidden_vector *rows = SP_NEW (sp_hidden_vector, n_rows);
  int16_t numbers[SP_HIDDEN_SIZE];

  *weights = rows;
  for (int i = 0; i < n_rows; i++)
    {
      if (!read_row (numbers, json_array_get (list, i), 0))
        return false;
      for (int j = 0; j < SP_HIDDEN_SIZE; j++)
        rows[i][j] = (float)numbers[j] / SP_GNN_WEIGHT_SCALE;
    }
  return json_array_size (list) == (size_t)n_rows;
}

/* Fill NETWORK's vocabulary and embeddings from LIST.  The hash table is less
   than half full.  */
static bool
read_embeddings (struct sp_network *network, const json_t *list)
{
  network->n_embeddings = (int)json_array_size (list);
  for (network->n_slots = 1; network->n_slots <= 2 * network->n_embeddings;)
    network->n_slots *= 2;

  struct sp_token_slot *slots
      = SP_NEW (struct sp_token_slot, network->n_slots);
  int16_t (*rows)[SP_HIDDEN_SIZE]
      = sp_allocate_array (network->n_embeddings, sizeof *rows);
  network->slots = slots;
  network->embeddings = rows;
  for (int i = 0; i < network->n_embeddings; i++)
    {
      const json_t *row = json_array_get (list, i);
      uint32_t token = json_integer_value (json_array_get (row, 0));

      if (!read_row (rows[i], row, 1))
        return false;
      slots[sp_find_token_slot (network, token)]
          = (struct sp_token_slot){ token, i + 1 };
    }
  return json_is_array (list);
}

static bool
read_layer (struct sp_gnn_layer *layer, json_t *object)
{
  static const char *const kinds[] = { "block", "case", "value" };
  const char *kind;
  json_t *rows;

  if (json_unpack (object, "{s:s, s:o}", "kind", &kind, "weights", &rows) != 0)
    return false;
  for (layer->kind = 0; layer->kind < SP_N_NODE_KINDS; layer->kind++)
    if (strcmp (kind, kinds[layer->kind]) == 0)
      return read_weights (&layer->weights, rows,
                           sp_count_layer_rows (layer->kind));
  return false;
}

bool
sp_network_from_json (struct sp_network *network, const json_t *object)
{
  const json_t *list = json_object_get (object, "steps");
  struct sp_gnn_layer *layers
      = SP_NEW (struct sp_gnn_layer, json_array_size (list));
  bool ok = json_is_array (list);

  network->layers = layers;
  network->n_layers = (int)json_array_size (list);
  for (int i = 0; ok && i < network->n_layers; i++)
    ok = read_layer (&layers[i], json_array_get (list, i));
  return ok
         && read_embeddings (network, json_object_get (object, "embeddings"))
         && read_weights (&network->readout,
                          json_object_get (object, "readout"),
                          1 + SP_N_GNN_OUTPUTS);
}

void
sp_network_free (struct sp_network *network)
{
  for (int i = 0; i < network->n_layers; i++)
    free ((void *)network->layers[i].weights);
  free ((void *)network->layers);
  free ((void *)network->slots);
  free ((void *)network->embeddings);
  free ((void *)network->readout);
}
