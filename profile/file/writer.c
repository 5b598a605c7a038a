/* The profile writer.  It serializes all records in parallel before it writes
   any, since the header contains their total size.  */

#include "profile/file/profile-file.h"

#include "profile/counts.h"
#include "profile/file/line-index.h"
#include "profile/order/call-graph.h"
#include "support/json/arena.h"
#include "support/memory.h"
#include "support/threads.h"

#include <stdlib.h>

const struct sp_format sp_profile_format = { "profile", 2 };

json_t *
sp_make_profile_header (const struct sp_profile *profile)
{
  struct sp_format format = sp_profile_format;

  /* State the oldest version that can represent PROFILE.  */
  if (!profile->rounded && profile->test_runs == 0)
    format.version = 1;

  json_t *header = sp_new_header (format);
  if (profile->rounded)
    json_object_set_new (header, "rounded", json_true ());
  json_object_set_new (header, "runs", json_integer (profile->runs));
  json_object_set_new (header, "peak", json_integer (profile->max_count));
  if (profile->total_count > 0)
    {
      json_object_set_new (header, "total",
                           json_integer (profile->total_count));
      json_object_set_new (header, "size", json_integer (profile->n_edges));
    }
  if (profile->hot_fraction > 0 && profile->hot_fraction < SP_PROB_BASE)
    json_object_set_new (header, "hot.fraction",
                         json_integer (profile->hot_fraction));
  if (profile->test_runs > 0)
    {
      json_object_set_new (header, "tests.runs",
                           json_integer (profile->test_runs));
      json_object_set_new (header, "tests.peak",
                           json_integer (profile->test_max_count));
    }
  if (profile->gcov_runs > 0)
    {
      json_object_set_new (header, "gcov.runs",
                           json_integer (profile->gcov_runs));
      json_object_set_new (header, "gcov.peak",
                           json_integer (profile->gcov_max_count));
    }
  sp_encode_counts (header);
  sp_put_function_order (header, &profile->function_order);
  sp_put_cycle_members (header, &profile->cycle_members);
  return header;
}

char *
sp_serialize_record (const struct sp_record *record)
{
  json_t *object = sp_record_to_json (record);

  sp_encode_counts (object);
  return sp_serialize_json (object);
}

struct serialize_task
{
  const struct sp_record *records;
  char **lines;
};

static void
serialize_record (int i, void *context)
{
  const struct serialize_task *task = context;

  sp_begin_json_arena ();
  task->lines[i] = sp_serialize_record (&task->records[i]);
  sp_end_json_arena ();
}

static void
write_lines (FILE *stream, const void *context)
{
  const struct sp_profile *profile = context;
  char **lines = SP_NEW (char *, profile->n_records);

  sp_parallel_for (profile->n_records, serialize_record,
                   &(struct serialize_task){ profile->records, lines });
  sp_write_indexed_lines (stream, sp_make_profile_header (profile), lines,
                          profile->n_records);
  for (int i = 0; i < profile->n_records; i++)
    free (lines[i]);
  free (lines);
}

bool
sp_write_profile (const struct sp_profile *profile, const char *path,
                  struct sp_error *error)
{
  struct sp_profile ordered = *profile;

  sp_init_json_arena ();
  ordered.function_order = sp_compute_function_order (profile);
  ordered.cycle_members = sp_find_cycle_members (profile);

  bool ok = sp_replace_file (path, write_lines, &ordered, error);
  free (ordered.function_order.keys);
  free (ordered.cycle_members.keys);
  return ok;
}
