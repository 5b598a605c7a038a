/* The string table of a graph under construction.  */

#ifndef SP_PLUGIN_EXPORT_NAME_TABLE_H
#define SP_PLUGIN_EXPORT_NAME_TABLE_H

#include "plugin/gcc/compat.h"

extern "C"
{
#include "ir/graph.h"
}

/* Each intern function returns an index into the names of GRAPH, and adds the
   name if it is new.  It returns SP_NONE if its argument has no usable
   name.  */
struct name_table
{
  explicit name_table (sp_graph *graph) : graph (graph) {}
  int intern_identifier (tree identifier);
  int intern_file (const char *path);
  int intern_string (tree string);
  int intern_class_name (tree type);

private:
  int add_name (const char *key, char *name);

  sp_graph *graph;
  hash_map<const void *, int>
      indexes; /* Keyed by the address of GCC's text.  */
};

#endif
