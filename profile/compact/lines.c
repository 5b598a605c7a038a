/* Writing and reading the line of a compact record.  Its first two fields
   identify the function: the ID of its unit, and its hashes.  Only a function
   that executed has the others: its blocks, its edge counts and its value
   profiles.  */

#include "profile/compact/lines.h"

#include "profile/compact/blocks.h"
#include "profile/compact/edge-counts.h"
#include "profile/compact/value-profiles.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

enum
{
  NAME_ELEMENT,
  FIELDS_ELEMENT,
  FIRST_TARGET_ELEMENT
};

enum
{
  IDENTITY_HASH_DIGITS = SP_TRUNCATED_HASH_BITS / SP_DIGIT_BITS,
  N_IDENTITY_FIELDS = 2
};

bool
sp_compactable_p (const struct sp_record *record)
{
  const int64_t *count;

  if (record->source != SP_SOURCE_COUNTED || record->n_contexts > 0)
    return false;
  for (int i = 0; i < record->n_values; i++)
    if (!sp_compact_value_p (&record->values[i]))
      return false;
  for (int i = 0; (count = sp_get_nth_count (record, i)); i++)
    if (*count >= SP_MIN_WIDE_COUNT)
      return false;
  return true;
}

/* Write the fields that follow the hashes of the analyzed RECORD.  Append its
   targets to ARRAY.  */
static void
write_executed_function (FILE *stream, json_t *array,
                         const struct sp_record *record,
                         struct sp_rounding rounding)
{
  fputc (' ', stream);
  sp_write_blocks (stream, record);
  fputc (' ', stream);
  if (record->from_tests)
    {
      double max_weight = (double)sp_get_max_edge_weight (record);

      sp_write_number (stream, sp_encode_rounded_count (record->tests.runs,
                                                        SP_PRECISION_FINE));
      sp_write_number (stream,
                       sp_encode_rounded_count (
                           record->tests.max_count,
                           sp_select_precision (rounding, max_weight)));
    }
  sp_write_edge_counts (stream, record, rounding);
  fputc (' ', stream);
  sp_write_value_profiles (stream, array, record, rounding.min_site_count);
}

static char *
format_new_line (const struct sp_record *record, const char *unit_id,
                 struct sp_rounding rounding)
{
  json_t *array
      = json_pack ("[o]", sp_make_json_string (record->identity.name));
  char *fields;
  size_t length;
  FILE *stream = sp_check_allocation (open_memstream (&fields, &length));

  fprintf (stream, "%s ", unit_id);
  sp_write_digits (stream, record->identity.cfg, IDENTITY_HASH_DIGITS);
  sp_write_digits (stream, record->identity.code, IDENTITY_HASH_DIGITS);
  if (sp_record_executed_p (record))
    write_executed_function (stream, array, record, rounding);
  fclose (stream);
  while (fields[length - 1] == ' ')
    length--;
  json_array_insert_new (array, FIELDS_ELEMENT, json_stringn (fields, length));
  free (fields);
  return sp_serialize_json (array);
}

/* Return true if STORED was read from a line with the same name, unit and
   hashes as LINE, and is unchanged since.  */
static bool
same_identity_p (const struct sp_record *stored, const char *line)
{
  const char *end = strstr (line, "\",\"");

  for (int i = 0; end && i < N_IDENTITY_FIELDS; i++)
    end = strchr (end + 1, ' ');
  return end && stored->compact_line
         && strncmp (stored->compact_line, line, end + 1 - line) == 0;
}

/* Return the record of PREVIOUS whose line may stand for the analyzed RECORD
   instead of LINE, or null.  */
static const struct sp_record *
find_similar_record (const struct sp_profile *previous,
                     const struct sp_record *record, const char *line,
                     struct sp_rounding rounding)
{
  int n_entries;
  const struct sp_index_entry *entries
      = sp_find_index_entries (previous, &record->identity, &n_entries);

  for (int i = 0; i < n_entries; i++)
    {
      const struct sp_record *stored = &previous->records[entries[i].record];

      if (same_identity_p (stored, line)
          && sp_cfg_equal_p (&stored->cfg, &record->cfg)
          && sp_edge_counts_similar_p (record, stored, rounding)
          && sp_value_profiles_similar_p (
              record, stored, rounding.min_site_count * SP_THRESHOLD_MARGIN))
        return stored;
    }
  return nullptr;
}

char *
sp_format_compact_line (const struct sp_record *record, const char *unit_id,
                        const struct sp_profile *header,
                        const struct sp_profile *previous)
{
  struct sp_rounding rounding = sp_get_rounding (header, record);
  struct sp_record analyzed = *record;

  analyzed.cfg = (struct sp_cfg){ .n_blocks = record->cfg.n_blocks,
                                  .n_edges = record->cfg.n_edges,
                                  .edges = record->cfg.edges };
  sp_cfg_analyze (&analyzed.cfg);
  analyzed.short_hashes
      |= (double)sp_get_max_edge_weight (record) < rounding.min_fine_count;

  /* Rounding the counts of a compact record again could change them.  */
  char *line = format_new_line (&analyzed, unit_id, rounding);
  const struct sp_record *stored
      = find_similar_record (previous, &analyzed, line, rounding);
  if (!stored && same_identity_p (record, line))
    stored = record;
  if (stored)
    {
      free (line);
      line = sp_copy_string (stored->compact_line);
    }
  analyzed.cfg.edges = nullptr;
  sp_cfg_free (&analyzed.cfg);
  return line;
}

static void
read_counts (struct sp_digit_reader *reader, const json_t *array,
             struct sp_record *record)
{
  sp_cfg_analyze (&record->cfg);
  if (record->from_tests)
    {
      record->tests.runs = sp_decode_rounded_count (sp_read_number (reader));
      record->tests.max_count
          = sp_decode_rounded_count (sp_read_number (reader));
    }
  sp_read_edge_counts (reader, record);
  sp_read_value_profiles (reader, array, FIRST_TARGET_ELEMENT, record);
}

bool
sp_record_from_compact_json (struct sp_record *record, const json_t *array,
                             const struct sp_unit_table *units)
{
  const char *name = json_string_value (json_array_get (array, NAME_ELEMENT));
  const char *fields
      = json_string_value (json_array_get (array, FIELDS_ELEMENT));
  const struct sp_compact_unit *unit
      = fields ? sp_find_compact_unit (units, sp_make_span (fields)) : nullptr;

  if (!name || !unit)
    return false;

  struct sp_digit_reader reader = { .next = fields + strlen (unit->id) + 1 };
  record->compact = true;
  record->from_tests = unit->from_tests;
  record->identity.name = sp_copy_string (name);
  record->identity.unit = sp_copy_string (unit->name);
  record->identity.unit_key = unit->key;
  record->identity.cfg = sp_read_digits (&reader, IDENTITY_HASH_DIGITS);
  record->identity.code = sp_read_digits (&reader, IDENTITY_HASH_DIGITS);
  *SP_APPEND (record->files, record->n_files) = sp_copy_string (unit->name);
  sp_end_field (&reader);

  bool executed = sp_field_has_digits_p (&reader);
  if (!sp_read_blocks (&reader, record))
    return false;
  if (executed)
    {
      read_counts (&reader, array, record);
      record->compact_line = sp_serialize_json (json_incref ((json_t *)array));
    }
  return !reader.failed && *reader.next == '\0';
}

bool
sp_scan_compact_line_key (struct sp_span line,
                          const struct sp_unit_table *units,
                          struct sp_line_key *key)
{
  struct sp_span fields;

  if (!sp_scan_string (&line, "[\"", &key->name)
      || !sp_scan_string (&line, "\",\"", &fields))
    return false;

  const struct sp_compact_unit *unit = sp_find_compact_unit (units, fields);
  key->unit = sp_make_span (unit ? unit->name : "");
  return true;
}
