/* A build tool: read model files, and print them as the C source of
   sp_builtin_model, so that loading the plugin parses nothing.  The bytes of
   each table are printed as a string literal, which compiles ten times as
   fast as a list of numbers.  */

#include "predictor/model.h"

#include <error.h>
#include <stdio.h>
#include <stdlib.h>

/* Print a union named NAME_INDEX whose member `items' is a copy of the N_ITEMS
   ITEMS of type TYPE.  */
#define PRINT_TABLE(name, index, type, items, n_items)                        \
  print_table (name, index, #type, items, (n_items) * sizeof (type))

static void
print_table (const char *name, int index, const char *type, const void *items,
             size_t size)
{
  const unsigned char *bytes = items;

  printf ("static _Alignas (64) const union { char bytes[%zu + 1]; "
          "typeof (%s) items[%zu / sizeof (%s)]; } %s_%d = { \"",
          size, type, size, type, name, index);
  for (size_t i = 0; i < size; i++)
    printf ("\\%o%s", bytes[i], i % 64 == 63 ? "\"\n\"" : "");
  puts ("\" };");
}

static void
print_network (const struct sp_network *network)
{
  PRINT_TABLE ("slots", 0, struct sp_token_slot, network->slots,
               network->n_slots);
  PRINT_TABLE ("embeddings", 0, int16_t[SP_HIDDEN_SIZE], network->embeddings,
               network->n_embeddings);
  PRINT_TABLE ("readout", 0, sp_hidden_vector, network->readout,
               1 + SP_N_GNN_OUTPUTS);
  for (int i = 0; i < network->n_layers; i++)
    PRINT_TABLE ("weights", i, sp_hidden_vector, network->layers[i].weights,
                 sp_count_layer_rows (network->layers[i].kind));
  puts ("static const struct sp_gnn_layer layers[] = {");
  for (int i = 0; i < network->n_layers; i++)
    printf ("{ %d, weights_%d.items },\n", network->layers[i].kind, i);
  puts ("};");
}

static void
print_model (const struct sp_model *model)
{
  const struct sp_network *network = &model->network;
  const struct sp_forest *forests = model->forests;

  puts ("#include \"predictor/model.h\"");
  for (int task = 0; task < SP_N_TASKS; task++)
    {
      PRINT_TABLE ("nodes", task, struct sp_tree_node, forests[task].nodes,
                   forests[task].n_nodes);
      PRINT_TABLE ("roots", task, int, forests[task].roots,
                   forests[task].n_trees);
    }
  print_network (network);
  puts ("const struct sp_model sp_builtin_model = { .forests = {");
  for (int task = 0; task < SP_N_TASKS; task++)
    printf ("{ nodes_%d.items, roots_%d.items, %d, %d },\n", task, task,
            forests[task].n_nodes, forests[task].n_trees);
  printf ("}, .network = { slots_0.items, embeddings_0.items, layers, "
          "readout_0.items, %d, %d, %d } };\n",
          network->n_slots, network->n_embeddings, network->n_layers);
}

int
main (int argc, char **argv)
{
  struct sp_model model = { 0 };
  struct sp_error failure;

  if (argc < 2)
    error (EXIT_FAILURE, 0, "usage: embed MODEL...");
  for (int i = 1; i < argc; i++)
    if (!sp_read_model (&model, argv[i], &failure))
      error (EXIT_FAILURE, 0, "%s", failure.message);
  print_model (&model);
  sp_model_free (&model);
  return fclose (stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
