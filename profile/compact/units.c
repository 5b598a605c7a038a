/* Writing, reading and lookup of unit lines.  An ID is a hash of its line, so
   it does not change when other units do, and lines keep their meaning when
   they are reordered or files are concatenated.  */

#include "profile/compact/units.h"

#include "ir/json.h"
#include "support/hash.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static const char line_prefix[] = "{\"id\"";

uint64_t
sp_hash_compact_unit (const struct sp_record *record)
{
  return sp_hash_combine (
      sp_hash_string (record->from_tests, record->identity.unit),
      record->identity.unit_key);
}

json_t *
sp_compact_unit_to_json (const struct sp_record *record, const char *id)
{
  json_t *object = json_pack ("{s:s, s:o}", "id", id, "unit",
                              sp_make_json_string (record->identity.unit));

  sp_put_unit_key (object, record->identity.unit_key);
  if (record->from_tests)
    json_object_set_new (object, "tests", json_true ());
  return object;
}

bool
sp_may_have_unit_lines_p (const struct sp_file *file)
{
  return memmem (file->data, file->size, line_prefix, strlen (line_prefix));
}

bool
sp_unit_line_p (struct sp_span line)
{
  return line.length >= strlen (line_prefix)
         && memcmp (line.text, line_prefix, strlen (line_prefix)) == 0;
}

bool
sp_add_compact_unit (struct sp_unit_table *table, struct sp_span line)
{
  json_t *object = json_loadb (line.text, line.length, 0, nullptr);
  const char *id, *name;
  uint64_t key = 0;
  int from_tests = false;
  bool ok = json_unpack (object, "{s:s, s:s, s?b}", "id", &id, "unit", &name,
                         "tests", &from_tests)
                == 0
            && sp_get_unit_key (object, &key);

  if (ok)
    *SP_APPEND (table->units, table->n_units)
        = (struct sp_compact_unit){ sp_copy_string (id), sp_copy_string (name),
                                    key, from_tests };
  json_decref (object);
  return ok;
}

static int
compare_ids (const void *first, const void *second)
{
  const struct sp_compact_unit *a = first, *b = second;

  return strcmp (a->id, b->id);
}

static void
free_unit (struct sp_compact_unit *unit)
{
  free (unit->id);
  free (unit->name);
}

void
sp_sort_unit_table (struct sp_unit_table *table)
{
  struct sp_compact_unit *units = table->units;
  int n_kept = 0;

  if (table->n_units == 0)
    return;
  qsort (units, table->n_units, sizeof *units, compare_ids);
  for (int first = 0, end; first < table->n_units; first = end)
    {
      struct sp_compact_unit *unit = &units[first];
      bool ambiguous = false;

      for (end = first + 1;
           end < table->n_units && compare_ids (unit, &units[end]) == 0; end++)
        {
          ambiguous |= strcmp (unit->name, units[end].name) != 0
                       || unit->key != units[end].key
                       || unit->from_tests != units[end].from_tests;
          free_unit (&units[end]);
        }
      if (ambiguous)
        free_unit (unit);
      else
        units[n_kept++] = *unit;
    }
  table->n_units = n_kept;
}

static int
compare_span_with_id (const void *key, const void *element)
{
  const struct sp_compact_unit *unit = element;

  return sp_compare_spans (*(const struct sp_span *)key,
                           sp_make_span (unit->id));
}

const struct sp_compact_unit *
sp_find_compact_unit (const struct sp_unit_table *table, struct sp_span text)
{
  const char *end = memchr (text.text, ' ', text.length);

  if (!end || table->n_units == 0)
    return nullptr;
  text.length = end - text.text;
  return bsearch (&text, table->units, table->n_units, sizeof *table->units,
                  compare_span_with_id);
}

void
sp_unit_table_free (struct sp_unit_table *table)
{
  for (int i = 0; i < table->n_units; i++)
    free_unit (&table->units[i]);
  free (table->units);
}
