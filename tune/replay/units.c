/* Read and query the unit descriptions that plugin/tuning/unit-description.cc
   writes.  */

#include "tune/replay/units.h"

#include "ir/json.h"
#include "optimize/tuning/tuning-file.h"
#include "support/files.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static bool
read_unit (const struct sp_file *file, void *context, struct sp_error *error)
{
  struct sp_unit_list *units = context;
  json_t *json = json_loadb (file->data, file->size, 0, nullptr);
  const char *key = strrchr (file->path, '.');

  if (!sp_check_header (json, sp_unit_description_format, file->path, error))
    return false;
  *SP_APPEND (units->units, units->n_units) = (struct sp_unit_description){
    key ? strtoull (key + 1, nullptr, 16) : 0,
    json_is_true (json_object_get (json, "optimized")),
    json_is_true (json_object_get (json, "lto")), json
  };
  return true;
}

void
sp_unit_list_free (struct sp_unit_list *units)
{
  for (int i = 0; i < units->n_units; i++)
    json_decref (units->units[i].json);
  free (units->units);
  *units = (struct sp_unit_list){};
}

bool
sp_read_unit_list (struct sp_unit_list *units, const char *directory,
                   struct sp_error *error)
{
  sp_unit_list_free (units);
  return sp_read_files (directory, read_unit, units, error);
}

const struct sp_unit_description *
sp_find_unit (const struct sp_unit_list *units, uint64_t key)
{
  for (int i = 0; i < units->n_units; i++)
    if (units->units[i].key == key)
      return &units->units[i];
  return nullptr;
}

json_t *
sp_get_unit_element (const struct sp_unit_description *unit, const char *key,
                     size_t index)
{
  return json_array_get (json_object_get (unit->json, key), index);
}

const char *
sp_get_unit_string (const json_t *object, const char *key)
{
  const char *text = json_string_value (json_object_get (object, key));

  return text ? text : "";
}

bool
sp_unit_defines_p (const struct sp_unit_description *unit, const char *symbol,
                   struct sp_calling_convention *convention,
                   bool *convention_known)
{
  json_t *entry;

  for (size_t i = 0; (entry = sp_get_unit_element (unit, "symbols", i)); i++)
    if (strcmp (sp_get_unit_string (entry, "name"), symbol) == 0)
      {
        const char *result = sp_get_unit_string (entry, "result");
        int size = (int)json_integer_value (json_object_get (entry, "size"));

        *convention_known
            = *result
              && size <= (strcmp (result, "none") ? 2 * SP_WORD_SIZE
                                                  : INT32_MAX);
        *convention = (struct sp_calling_convention){
          strcmp (result, "integer") == 0 ? size : 0,
          strcmp (result, "real") == 0 ? size : 0,
          (int)json_integer_value (json_object_get (entry, "arguments"))
        };
        return true;
      }
  return false;
}

bool
sp_find_source_function (const struct sp_unit_description *unit,
                         const char *symbol, struct sp_identity *identity)
{
  json_t *function;

  for (size_t i = 0;
       unit->optimized
       && (function = sp_get_unit_element (unit, "functions", i));
       i++)
    if (sp_symbol_derives_from_p (symbol,
                                  sp_get_unit_string (function, "name")))
      return sp_identity_from_json (identity, function);
  return false;
}

bool
sp_units_define_function_p (const struct sp_unit_list *units,
                            const struct sp_identity *identity)
{
  bool found = false;

  for (int i = 0; !found && i < units->n_units; i++)
    {
      struct sp_identity found_identity = {};

      found = sp_find_source_function (&units->units[i], identity->name,
                                       &found_identity)
              && sp_same_function_p (&found_identity, identity);
      sp_identity_free (&found_identity);
    }
  return found;
}
