/* The reader of model files, whose format docs/formats.md describes.  It
   flattens the JSON trees into preorder arrays, and resolves feature names to
   indexes.  gnn/network-file.c reads the network.  */

#include "predictor/model.h"

#include "predictor/features/features.h"
#include "predictor/gnn/network-file.h"
#include "support/files.h"
#include "support/json/lines.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static const struct sp_format model_format = { "model", 1 };

const char *const sp_task_names[] = { "branch", "case" };

/* A forest that is being read.  */
struct forest_builder
{
  struct sp_tree_node *nodes;
  int *roots;
  int n_nodes, n_trees;
  const char *unknown_feature;
};

/* Return the index of the feature NAME, or SP_NONE.  */
static int
find_feature (const char *name)
{
  for (int i = 0; i < SP_N_FEATURES; i++)
    if (strcmp (name, sp_feature_list[i].name) == 0)
      return i;
  return SP_NONE;
}

/* Append TREE, which is a leaf's value or [feature, threshold, left, right],
   to BUILDER.  Return false if it is malformed.  Jansson's parser has bounded
   the depth of the recursion.  */
static bool
/* NOLINTNEXTLINE(misc-no-recursion) */
add_tree (struct forest_builder *builder, json_t *tree)
{
  int index = builder->n_nodes;
  const char *name = nullptr;
  json_t *left, *right;
  json_int_t value;

  if (json_unpack (tree, "I", &value) != 0
      && json_unpack (tree, "[sIoo!]", &name, &value, &left, &right) != 0)
    return false;
  SP_APPEND (builder->nodes, builder->n_nodes)->value = (int32_t)value;
  if (value != (int32_t)value)
    return false;
  if (!name)
    return true;

  int feature = find_feature (name);
  if (feature == SP_NONE)
    builder->unknown_feature = name;
  if (feature == SP_NONE || !add_tree (builder, left)
      || builder->n_nodes - index > UINT16_MAX)
    return false;
  builder->nodes[index].feature = feature;
  builder->nodes[index].right_offset = builder->n_nodes - index;
  return add_tree (builder, right);
}

/* Fill FOREST from LIST, a JSON array of trees in the file PATH.  */
static bool
read_forest (struct sp_forest *forest, const json_t *list, const char *path,
             struct sp_error *error)
{
  struct forest_builder builder = {};
  bool ok = json_is_array (list);

  for (size_t i = 0; ok && i < json_array_size (list); i++)
    {
      *SP_APPEND (builder.roots, builder.n_trees) = builder.n_nodes;
      ok = add_tree (&builder, json_array_get (list, i));
    }
  *forest = (struct sp_forest){ builder.nodes, builder.roots, builder.n_nodes,
                                builder.n_trees };
  if (builder.unknown_feature)
    return sp_set_error (error, "%s uses the unknown feature '%s'", path,
                         builder.unknown_feature);
  return ok || sp_set_error (error, "%s has a corrupt tree", path);
}

/* Read the trees and the network in OBJECT, the contents of the file PATH,
   into MODEL.  One of the two may be absent.  */
static bool
read_components (struct sp_model *model, const json_t *object,
                 const char *path, struct sp_error *error)
{
  const json_t *network = json_object_get (object, "network");
  bool has_trees = !network || json_object_get (object, "branch");

  for (int task = 0; has_trees && task < SP_N_TASKS; task++)
    if (!read_forest (&model->forests[task],
                      json_object_get (object, sp_task_names[task]), path,
                      error))
      return false;
  return !network || sp_network_from_json (&model->network, network)
         || sp_set_error (error, "%s has a corrupt network", path);
}

static bool
parse_model_file (const struct sp_file *file, void *model,
                  struct sp_error *error)
{
  struct sp_line_reader reader = { .file = file };
  json_error_t parse_error;

  sp_read_next_line (&reader);
  json_t *object = json_loadb (
      reader.text, reader.text ? file->data + file->size - reader.text : 0, 0,
      &parse_error);
  bool ok = object
                ? sp_check_header (object, model_format, file->path, error)
                      && read_components (model, object, file->path, error)
                : sp_set_error (error, "%s is not a staticprof model file: %s",
                                file->path, parse_error.text);

  json_decref (object);
  return ok;
}

bool
sp_read_model (struct sp_model *model, const char *path,
               struct sp_error *error)
{
  return sp_read_file (path, parse_model_file, model, error);
}

void
sp_model_free (struct sp_model *model)
{
  for (int task = 0; task < SP_N_TASKS; task++)
    {
      free ((void *)model->forests[task].nodes);
      free ((void *)model->forests[task].roots);
    }
  sp_network_free (&model->network);
}
