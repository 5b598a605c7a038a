/* Interning of identifiers, file names and string literals in a graph.  Parts
   of a name that differ between equivalent builds are dropped, since names
   influence predictions.  */

#include "plugin/export/name-table.h"

extern "C"
{
#include "ir/cfg.h"
#include "ir/identity.h"
#include "support/memory.h"
}

/* Append NAME, which the graph then owns, under KEY.  Return its index.  */
int
name_table::add_name (const char *key, char *name)
{
  *SP_APPEND (graph->names, graph->n_names) = name;
  indexes.put (key, graph->n_names - 1);
  return graph->n_names - 1;
}

int
name_table::intern_identifier (tree identifier)
{
  if (!identifier)
    return SP_NONE;

  /* Drop any suffix after a dot, a serial number that differs between
     units.  */
  const char *text = IDENTIFIER_POINTER (identifier);
  const int *index = indexes.get (text);
  return index ? *index
               : add_name (text, xstrndup (text, strcspn (text, ".")));
}

int
name_table::intern_file (const char *path)
{
  if (!path)
    path = main_input_filename;

  const int *index = indexes.get (path);
  return index ? *index
               : add_name (path, sp_make_portable_path (path, getpwd ()));
}

int
name_table::intern_string (tree string)
{
  const int max_length = 48;
  const char *text = TREE_STRING_POINTER (string);

  if (const int *index = indexes.get (text))
    return *index;

  /* Omit what looks like a path, such as __FILE__, which differs between build
     directories.  */
  size_t length = strnlen (text, TREE_STRING_LENGTH (string));
  if (!memchr (text, ' ', length)
      && (memchr (text, '/', length) || memchr (text, '.', length)))
    return SP_NONE;
  return add_name (text, xstrndup (text, MIN (length, max_length)));
}

int
name_table::intern_class_name (tree type)
{
  return type && RECORD_OR_UNION_TYPE_P (type)
             ? intern_identifier (TYPE_IDENTIFIER (TYPE_MAIN_VARIANT (type)))
             : SP_NONE;
}
