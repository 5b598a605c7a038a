/* The writer of compact profiles.  It groups the records by unit, each group
   after its unit line, and writes no index: the index would change with every
   line, and the file is small enough to scan.  */

#include "profile/file/profile-file.h"

#include "profile/compact/digits.h"
#include "profile/compact/lines.h"
#include "profile/compact/precision.h"
#include "profile/order/call-graph.h"
#include "support/json/arena.h"
#include "support/memory.h"
#include "support/threads.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

struct output_line
{
  const struct sp_record *record;
  uint64_t unit_hash;
  char unit_id[SP_MAX_UNIT_ID_DIGITS + 1];
  char *text;
};

struct compact_writer
{
  struct sp_profile header;   /* The rounded totals.  */
  struct sp_profile previous; /* The file that is being replaced.  */
  struct output_line *lines;
  int n_lines;
};

static uint64_t
get_short_id (const struct output_line *line)
{
  return line->unit_hash
         % ((uint64_t)1 << (SP_MIN_UNIT_ID_DIGITS * SP_DIGIT_BITS));
}

static int
compare_unit_hashes (const void *first, const void *second)
{
  const struct output_line *a = first, *b = second;
  int order = SP_COMPARE (get_short_id (a), get_short_id (b));

  return order ? order : SP_COMPARE (a->unit_hash, b->unit_hash);
}

/* Set the unit ID of each of the N_LINES LINES.  Units whose short IDs are
   equal get long ones.  */
static void
assign_unit_ids (struct output_line *lines, int n_lines)
{
  qsort (lines, n_lines, sizeof *lines, compare_unit_hashes);
  for (int first = 0, end = 0; first < n_lines; first = end)
    {
      while (end < n_lines
             && get_short_id (&lines[end]) == get_short_id (&lines[first]))
        end++;

      bool unique = lines[first].unit_hash == lines[end - 1].unit_hash;
      for (int i = first; i < end; i++)
        sp_format_digits (lines[i].unit_id, lines[i].unit_hash,
                          unique ? SP_MIN_UNIT_ID_DIGITS
                                 : SP_MAX_UNIT_ID_DIGITS);
    }
}

static void
format_line (int i, void *context)
{
  const struct compact_writer *writer = context;
  struct output_line *line = &writer->lines[i];

  sp_begin_json_arena ();
  line->text
      = sp_compactable_p (line->record)
            ? sp_format_compact_line (line->record, line->unit_id,
                                      &writer->header, &writer->previous)
            : sp_serialize_record (line->record);
  sp_end_json_arena ();
}

static int
compare_lines (const void *first, const void *second)
{
  const struct output_line *a = first, *b = second;
  int order = strcmp (a->record->identity.unit, b->record->identity.unit);

  if (order == 0)
    order = strcmp (a->unit_id, b->unit_id);
  return order ? order : strcmp (a->text, b->text);
}

static void
write_lines (FILE *stream, const void *context)
{
  const struct compact_writer *writer = context;

  sp_write_line (stream, sp_make_profile_header (&writer->header));
  for (int i = 0; i < writer->n_lines; i++)
    {
      const struct output_line *line = &writer->lines[i];

      if (i == 0 || line[-1].unit_hash != line->unit_hash)
        sp_write_line (stream,
                       sp_compact_unit_to_json (line->record, line->unit_id));
      fprintf (stream, "%s\n", line->text);
    }
}

static void
ignore_corruption (const char *)
{
}

/* Read the compact profile PATH into PREVIOUS.  If PATH is missing or anything
   else, leave PREVIOUS empty: it only serves to keep the diff small.  */
static void
read_previous_profile (struct sp_profile *previous, const char *path)
{
  const struct sp_read_options options
      = { .weight = 1, .on_corruption = ignore_corruption };
  struct sp_error unused_error;
  struct stat status;

  if (stat (path, &status) != 0 || !S_ISREG (status.st_mode)
      || !sp_add_profile (previous, path, options, &unused_error)
      || !previous->rounded
      || !sp_profile_canonicalize (previous, &unused_error))
    sp_profile_free (previous);
}

static struct sp_profile
round_header (const struct sp_profile *profile,
              const struct sp_profile *previous)
{
  struct sp_profile header = *profile;

  header.rounded = true;
  header.max_count = sp_round_total (profile->max_count, previous->max_count);
  header.total_count
      = sp_round_total (profile->total_count, previous->total_count);
  header.n_edges = sp_round_total (profile->n_edges, previous->n_edges);
  header.test_max_count
      = sp_round_total (profile->test_max_count, previous->test_max_count);
  header.hot_fraction
      = sp_round_total (profile->hot_fraction, previous->hot_fraction);
  return header;
}

bool
sp_write_compact_profile (const struct sp_profile *profile, const char *path,
                          struct sp_error *error)
{
  struct compact_writer writer
      = { .lines = SP_NEW (struct output_line, profile->n_records),
          .n_lines = profile->n_records };
  struct sp_function_order order = sp_compute_function_order (profile);

  sp_init_json_arena ();
  read_previous_profile (&writer.previous, path);
  writer.header = round_header (profile, &writer.previous);
  writer.header.function_order
      = sp_function_orders_similar_p (&order, &writer.previous.function_order)
            ? writer.previous.function_order
            : order;
  writer.header.cycle_members = sp_find_cycle_members (profile);
  for (int i = 0; i < writer.n_lines; i++)
    writer.lines[i] = (struct output_line){ .record = &profile->records[i],
                                            .unit_hash = sp_hash_compact_unit (
                                                &profile->records[i]) };
  assign_unit_ids (writer.lines, writer.n_lines);
  sp_parallel_for (writer.n_lines, format_line, &writer);
  qsort (writer.lines, writer.n_lines, sizeof *writer.lines, compare_lines);

  bool ok = sp_replace_file (path, write_lines, &writer, error);
  for (int i = 0; i < writer.n_lines; i++)
    free (writer.lines[i].text);
  free (writer.lines);
  free (order.keys);
  free (writer.header.cycle_members.keys);
  sp_profile_free (&writer.previous);
  return ok;
}
