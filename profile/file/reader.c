/* The profile reader.  Lines may come in any order, and files may be
   concatenated.  A compilation finds its functions through the line index if
   that is intact, and otherwise skips the other lines at the speed of memchr.
   The selected lines are parsed in parallel batches.  A corrupt line is
   reported and skipped.  */

#include "profile/file/profile-file.h"

#include "profile/compact/lines.h"
#include "profile/counts.h"
#include "profile/file/line-index.h"
#include "support/hash.h"
#include "support/json/arena.h"
#include "support/memory.h"
#include "support/threads.h"

#include <error.h>
#include <stdlib.h>
#include <string.h>

enum
{
  BATCH_LINES = 4096 /* Parsed in parallel.  */
};

struct reader
{
  struct sp_profile *profile;
  struct sp_read_options options;
  const char *path;
  int n_profiles;
};

/* The lines of one file that have one of the requested names.  */
struct name_matches
{
  int n_lines;
  struct sp_span other_unit_line; /* One of them whose unit does not match.  */
};

struct corrupt_line
{
  struct sp_span line;
  char *description;
};

/* A line that has been selected for parsing.  */
struct batch_line
{
  struct sp_span span;
  enum
  {
    LINE_OTHER,
    LINE_RECORD,
    LINE_DUPLICATE
  } kind;
  struct sp_record record;
};

/* The state of reading one file.  */
struct file_state
{
  struct reader *reader;
  const struct sp_file *file;
  bool has_header;
  struct sp_unit_table units;
  struct name_matches *name_matches; /* By requested name.  */
  struct batch_line *lines;          /* The current batch.  */
  struct corrupt_line *corrupt_lines;
  int n_lines, n_corrupt_lines;
};

/* Pass MESSAGE to READER's handler, and free it.  */
static void
report_corruption (const struct reader *reader, char *message)
{
  if (reader->options.on_corruption)
    reader->options.on_corruption (message);
  else
    error (0, 0, "%s", message);
  free (message);
}

static int
compare_corrupt_lines (const void *first, const void *second)
{
  const struct corrupt_line *a = first, *b = second;
  return SP_COMPARE (a->line.text, b->line.text);
}

/* Report the corrupt lines in STATE.  Line numbers are computed only here,
   since that requires scanning the whole file.  */
static void
report_corrupt_lines (struct file_state *state)
{
  struct sp_line_reader lines = { .file = state->file };

  qsort (state->corrupt_lines, state->n_corrupt_lines,
         sizeof *state->corrupt_lines, compare_corrupt_lines);
  for (int i = 0; i < state->n_corrupt_lines && sp_read_next_line (&lines);)
    if (lines.text >= state->corrupt_lines[i].line.text)
      report_corruption (state->reader,
                         sp_format ("%s:%ld: skipped %s", state->file->path,
                                    lines.number,
                                    state->corrupt_lines[i++].description));
}

static void
write_corrupt_lines (FILE *stream, const void *context)
{
  const struct file_state *state = context;

  for (int i = 0; i < state->n_corrupt_lines; i++)
    {
      fwrite (state->corrupt_lines[i].line.text, 1,
              state->corrupt_lines[i].line.length, stream);
      fputc ('\n', stream);
    }
}

/* Append the corrupt lines in STATE to a separate file, where the user can
   repair them.  */
static bool
save_corrupt_lines (const struct file_state *state, struct sp_error *error)
{
  char *path
      = sp_make_hidden_path (state->reader->options.replaced, "damaged");
  bool ok = sp_append_to_file (path, write_corrupt_lines, state, error);

  if (ok)
    report_corruption (state->reader,
                       sp_format ("the skipped lines are saved in %s", path));
  free (path);
  return ok;
}

static bool
scan_line_key (const struct file_state *state, struct sp_span line,
               struct sp_line_key *key)
{
  return sp_scan_line_key (line, key)
         || sp_scan_compact_line_key (line, &state->units, key);
}

/* Record that LINE is corrupt.  NAME is its function's name, or null if
   unknown.  */
static void
add_corrupt_line (struct file_state *state, struct sp_span line,
                  const char *name)
{
  struct sp_line_key key;
  char *description;

  if (name)
    description = sp_format ("the corrupt record of %s", name);
  else if (scan_line_key (state, line, &key))
    description = sp_format ("the corrupt record of %.*s",
                             (int)key.name.length, key.name.text);
  else
    description = sp_copy_string ("a corrupt line");
  *SP_APPEND (state->corrupt_lines, state->n_corrupt_lines)
      = (struct corrupt_line){ line, description };
}

static json_t *
parse_json_line (struct sp_span line)
{
  json_t *object = json_loadb (line.text, line.length, 0, nullptr);

  sp_decode_counts (object);
  return object;
}

static bool
multiply_count (int64_t *count, int64_t weight, struct sp_error *error)
{
  return sp_add_count (count, *count, weight - 1, error);
}

/* Add the keys of HEADER that describe the kind of its RUNS to the profile in
   STATE.  */
static bool
add_training_keys (struct file_state *state, json_t *header, int64_t runs,
                   struct sp_error *error)
{
  struct sp_profile *profile = state->reader->profile;
  int64_t weight = state->reader->options.weight;
  json_int_t test_runs = 0, test_max_count = 0, hot_fraction = SP_PROB_BASE;

  if (json_unpack (header, "{s?I, s?I, s?I}", "tests.runs", &test_runs,
                   "tests.peak", &test_max_count, "hot.fraction",
                   &hot_fraction)
          != 0
      || (test_runs | test_max_count | hot_fraction) < 0)
    return sp_set_error (error, "%s has a corrupt header", state->file->path);
  if (sp_get_max_count (runs, test_runs) != test_runs)
    profile->hot_fraction = SP_MAX (profile->hot_fraction, hot_fraction);
  return sp_add_count (&profile->test_runs, test_runs, weight, error)
         && sp_add_count (&profile->test_max_count, test_max_count, weight,
                          error);
}

/* Add the keys of HEADER that give the mean count of an edge to the profile in
   STATE.  */
static bool
add_edge_totals (struct file_state *state, json_t *header,
                 struct sp_error *error)
{
  struct sp_profile *profile = state->reader->profile;
  json_int_t total_count = 0, n_edges = 0;

  if (json_unpack (header, "{s?I, s?I}", "total", &total_count, "size",
                   &n_edges)
          != 0
      || (total_count | n_edges) < 0)
    return sp_set_error (error, "%s has a corrupt header", state->file->path);
  profile->n_edges = SP_MAX (profile->n_edges, n_edges);
  return sp_add_count (&profile->total_count, total_count,
                       state->reader->options.weight, error);
}

static bool
add_header (struct file_state *state, json_t *header, struct sp_error *error)
{
  struct sp_profile *profile = state->reader->profile;
  int64_t weight = state->reader->options.weight;
  json_int_t runs, max_count, gcov_totals[2] = { 0, 0 };
  int64_t *gcov_maxima[] = { &profile->gcov_runs, &profile->gcov_max_count };

  state->has_header = true;
  if (!sp_check_header (header, sp_profile_format, state->file->path, error))
    return false;
  profile->rounded |= json_is_true (json_object_get (header, "rounded"));
  if (json_unpack (header, "{s:I, s:I, s?I, s?I}", "runs", &runs, "peak",
                   &max_count, "gcov.runs", &gcov_totals[0], "gcov.peak",
                   &gcov_totals[1])
          != 0
      || (runs | max_count | gcov_totals[0] | gcov_totals[1]) < 0
      || !sp_merge_function_order (&profile->function_order, header)
      || !sp_merge_cycle_members (&profile->cycle_members, header))
    return sp_set_error (error, "%s has a corrupt header", state->file->path);
  for (int i = 0; i < SP_LENGTH (gcov_totals); i++)
    {
      int64_t count = gcov_totals[i];
      if (!multiply_count (&count, weight, error))
        return false;
      *gcov_maxima[i] = sp_get_max_count (*gcov_maxima[i], count);
    }
  return sp_add_count (&profile->runs, runs, weight, error)
         && sp_add_count (&profile->max_count, max_count, weight, error)
         && add_edge_totals (state, header, error)
         && add_training_keys (state, header, runs, error);
}

/* Return true if PROFILE already contains a line with only zero counts that is
   identical to LINE, whose hash is LINE_HASH.  Runs of one program have
   identical lines for all the functions that they do not execute.  */
static bool
duplicate_line_p (const struct sp_profile *profile, struct sp_span line,
                  uint64_t line_hash)
{
  struct sp_line_key key;

  if (profile->n_canonical == 0 || !sp_scan_line_key (line, &key))
    return false;

  char *name = sp_check_allocation (strndup (key.name.text, key.name.length));
  char *unit = sp_check_allocation (strndup (key.unit.text, key.unit.length));
  bool duplicate = sp_has_zero_count_line_p (profile, name, unit, line_hash);
  free (name);
  free (unit);
  return duplicate;
}

static bool
all_counts_zero_p (const struct sp_record *record)
{
  const int64_t *count;

  for (int i = 0; (count = sp_get_nth_count (record, i)); i++)
    if (*count != 0)
      return false;
  return true;
}

/* Parse line I of the batch in the file_state CONTEXT, if it is a valid
   record.  This is most of the time of reading.  It modifies only that line,
   so it can run in parallel.  */
static void
parse_record (int i, void *context)
{
  const struct file_state *state = context;
  struct batch_line *line = &state->lines[i];
  uint64_t line_hash = sp_hash_bytes (0, line->span.text, line->span.length);

  if (duplicate_line_p (state->reader->profile, line->span, line_hash))
    {
      line->kind = LINE_DUPLICATE;
      return;
    }
  sp_begin_json_arena ();
  json_t *object = parse_json_line (line->span);
  if (json_is_array (object)
          ? sp_record_from_compact_json (&line->record, object, &state->units)
          : !sp_header_has_format_p (object, sp_profile_format)
                && sp_record_from_json (&line->record, object))
    {
      line->kind = LINE_RECORD;
      line->record.zero_count_line_hash
          = all_counts_zero_p (&line->record) ? line_hash : 0;
    }
  sp_end_json_arena ();
}

/* Move RECORD into READER's profile.  */
static bool
add_record (const struct reader *reader, struct sp_record *record,
            struct sp_error *error)
{
  int64_t weight = reader->options.weight, *count;

  if (weight != 1)
    sp_discard_compact_line (record);
  for (int i = 0; weight != 1 && (count = sp_get_nth_count (record, i)); i++)
    if (!multiply_count (count, weight, error))
      return false;
  sp_profile_add (reader->profile, *record);
  *record = (struct sp_record){};
  return true;
}

/* Process LINE, which is either a header or corrupt.  */
static bool
add_nonrecord_line (struct file_state *state, struct sp_span line,
                    struct sp_error *error)
{
  json_t *object = parse_json_line (line);
  bool ok = true;

  if (sp_header_has_format_p (object, sp_profile_format))
    ok = add_header (state, object, error);
  else
    add_corrupt_line (state, line,
                      json_string_value (json_object_get (object, "name")));
  json_decref (object);
  return ok;
}

/* Deduplicate PROFILE when it has doubled, so that memory stays proportional
   to the result however many runs are read.  */
static bool
maybe_deduplicate (struct sp_profile *profile, struct sp_error *error)
{
  return profile->n_records <= 2 * profile->n_canonical
         || sp_profile_deduplicate (profile, error);
}

/* Parse STATE's batch of lines, add them to the profile, and empty the
   batch.  */
static bool
add_batch (struct file_state *state, struct sp_error *error)
{
  bool ok = true;

  sp_parallel_for (state->n_lines, parse_record, state);
  for (int i = 0; i < state->n_lines; i++)
    {
      struct batch_line *line = &state->lines[i];

      if (ok && line->kind == LINE_RECORD)
        ok = add_record (state->reader, &line->record, error);
      else if (ok && line->kind == LINE_OTHER)
        ok = add_nonrecord_line (state, line->span, error);
      sp_record_free (&line->record);
    }
  state->n_lines = 0;

  /* Until a header is found, the records may still be dropped, so they must
     not be merged.  */
  return ok
         && (!state->has_header
             || maybe_deduplicate (state->reader->profile, error));
}

static bool
add_line (struct file_state *state, struct sp_span line,
          struct sp_error *error)
{
  SP_APPEND (state->lines, state->n_lines)->span = line;
  if (state->n_lines < BATCH_LINES)
    return true;

  bool ok = add_batch (state, error);
  sp_release_file_pages (state->file, line.text);
  return ok;
}

static int
compare_name (const void *key, const void *element)
{
  const char *name = *(const char *const *)element;

  return sp_compare_spans (*(const struct sp_span *)key,
                           (struct sp_span){ name, strlen (name) });
}

/* Return true if a function of UNIT may belong to the unit in OPTIONS.  */
static bool
unit_matches_p (const struct sp_read_options *options, struct sp_span unit)
{
  if (!options->unit || unit.length == 0)
    return true;

  char *text = sp_format ("%.*s", (int)unit.length, unit.text);
  bool similar = sp_get_unit_similarity (text, options->unit) > 0;
  free (text);
  return similar;
}

/* Return true if LINE must be parsed now, and record it in STATE's name
   matches.  */
static bool
select_line (struct file_state *state, struct sp_span line)
{
  const struct sp_read_options *options = &state->reader->options;
  struct sp_line_key key;

  if (!options->names || !scan_line_key (state, line, &key))
    return true;

  const char *const *name
      = bsearch (&key.name, options->names, options->n_names,
                 sizeof *options->names, compare_name);
  if (!name)
    return false;

  struct name_matches *matches = &state->name_matches[name - options->names];
  matches->n_lines++;
  if (unit_matches_p (options, key.unit))
    return true;
  matches->other_unit_line = line;
  return false;
}

/* Add the selected lines in RANGE of the file to STATE's batch.  */
static bool
read_range (struct file_state *state, struct sp_span range,
            struct sp_error *error)
{
  struct sp_line_reader lines
      = { .file
          = &(struct sp_file){ .data = range.text, .size = range.length } };
  bool ok = true;

  while (ok && sp_read_next_line (&lines))
    {
      struct sp_span line = { lines.text, lines.length };
      ok = sp_unit_line_p (line) || !select_line (state, line)
           || add_line (state, line, error);
    }
  return ok;
}

/* Fill RANGES with the header of FILE and the lines of each name in OPTIONS,
   and return the number of ranges.  Without a valid index, the whole file is
   one range.  */
static int
select_ranges (const struct sp_read_options *options,
               const struct sp_file *file, struct sp_span *ranges)
{
  const char *const *names = options->names;
  bool index_valid = names && sp_file_indexed_p (file);
  int n_ranges = 1;

  for (int i = 0; index_valid && i < options->n_names; i++)
    if (i == 0 || strcmp (names[i - 1], names[i]) != 0)
      index_valid = sp_look_up_lines (file, names[i], &ranges[n_ranges++]);

  const char *end
      = index_valid ? rawmemchr (file->data, '\n') : file->data + file->size;
  ranges[0] = (struct sp_span){ file->data, end - file->data };
  return index_valid ? n_ranges : 1;
}

/* Fill STATE's unit table, if the file has compact records.  Those may precede
   their unit lines.  */
static void
read_unit_lines (struct file_state *state)
{
  struct sp_line_reader lines = { .file = state->file };

  if (!sp_may_have_unit_lines_p (state->file))
    return;
  while (sp_read_next_line (&lines))
    {
      struct sp_span line = { lines.text, lines.length };

      if (sp_unit_line_p (line) && !sp_add_compact_unit (&state->units, line))
        add_corrupt_line (state, line, nullptr);
    }
  sp_sort_unit_table (&state->units);
}

static bool
read_lines (struct file_state *state, struct sp_error *error)
{
  const struct sp_read_options *options = &state->reader->options;
  struct sp_span *ranges = SP_NEW (struct sp_span, options->n_names + 1);
  int n_ranges = select_ranges (options, state->file, ranges);
  bool ok = true;

  if (!sp_file_indexed_p (state->file))
    read_unit_lines (state);
  for (int i = 0; ok && i < n_ranges; i++)
    ok = read_range (state, ranges[i], error);
  for (int i = 0; ok && i < options->n_names; i++)
    if (state->name_matches[i].n_lines == 1
        && state->name_matches[i].other_unit_line.text)
      ok = add_line (state, state->name_matches[i].other_unit_line, error);
  free (ranges);
  return ok && add_batch (state, error);
}

/* Remove all but the first N_RECORDS records of PROFILE.  */
static void
drop_records (struct sp_profile *profile, int n_records)
{
  while (profile->n_records > n_records)
    sp_record_free (&profile->records[--profile->n_records]);
}

static bool
read_profile_file (const struct sp_file *file, void *context,
                   struct sp_error *error)
{
  static const char format_key[] = "\"format\"";
  struct reader *reader = context;
  struct sp_profile *profile = reader->profile;
  int n_records = profile->n_records;
  struct file_state state
      = { .reader = reader,
          .file = file,
          .name_matches
          = SP_NEW (struct name_matches, reader->options.n_names) };
  bool ok = !memmem (file->data, file->size, format_key, strlen (format_key))
            || read_lines (&state, error);
  bool records_requested
      = !reader->options.names || reader->options.n_names > 0;

  if (ok && state.has_header && state.n_corrupt_lines > 0 && records_requested)
    {
      report_corrupt_lines (&state);
      if (sp_same_file_p (file->path, reader->options.replaced))
        ok = save_corrupt_lines (&state, error);
    }
  for (int i = 0; i < state.n_corrupt_lines; i++)
    free (state.corrupt_lines[i].description);
  free (state.corrupt_lines);
  free (state.lines);
  sp_unit_table_free (&state.units);
  free (state.name_matches);
  if (!ok)
    return false;

  if (state.has_header)
    reader->n_profiles++;
  else if (strcmp (file->path, reader->path) == 0)
    return sp_check_header (nullptr, sp_profile_format, file->path, error);
  else
    {
      drop_records (profile, n_records);
      report_corruption (reader,
                         sp_format ("skipped %s, which is not a staticprof "
                                    "profile",
                                    file->path));
    }
  return true;
}

bool
sp_add_profile (struct sp_profile *profile, const char *path,
                struct sp_read_options options, struct sp_error *error)
{
  struct reader reader = { profile, options, path, 0 };

  sp_init_json_arena ();
  return sp_read_files (path, read_profile_file, &reader, error)
         && (reader.n_profiles > 0
             || sp_set_error (error, "the directory %s contains no profile",
                              path));
}

bool
sp_read_profile (struct sp_profile *profile, const char *path,
                 struct sp_read_options options, struct sp_error *error)
{
  return sp_add_profile (profile, path, options, error)
         && sp_profile_canonicalize (profile, error)
         && sp_profile_prepare (profile, error);
}
