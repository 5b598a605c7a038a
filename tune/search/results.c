/* Storing, merging, reading and writing the results of a search.
   docs/tuning.md specifies the file format.  */

#include "tune/search/results.h"

#include "support/files.h"
#include "support/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const struct sp_format results_format = { "results", 1 };

/* Files store fractions as integer millionths.  */
static const double fixed_point_unit = 1e-6;

struct sp_result *
sp_get_result (struct sp_results *results, int searcher_id,
               const struct sp_identity *identity,
               const struct sp_settings *settings)
{
  for (int i = 0; i < results->n_results; i++)
    {
      struct sp_result *result = &results->results[i];

      if (result->searcher_id == searcher_id
          && sp_settings_equal_p (&result->entry.settings, settings)
          && sp_identity_compare (&result->entry.identity, identity) == 0)
        return result;
    }

  struct sp_result *result = SP_APPEND (results->results, results->n_results);
  result->entry
      = (struct sp_tuning_entry){ sp_identity_copy (identity), *settings };
  result->searcher_id = searcher_id;
  return result;
}

void
sp_results_free (struct sp_results *results)
{
  for (int i = 0; i < results->n_results; i++)
    sp_identity_free (&results->results[i].entry.identity);
  free (results->results);
}

static int
compare_keys (const struct sp_result *a, const struct sp_result *b)
{
  int order = sp_identity_compare (&a->entry.identity, &b->entry.identity);

  if (order == 0)
    order = memcmp (&a->entry.settings, &b->entry.settings,
                    sizeof a->entry.settings);
  return order ? order : SP_COMPARE (a->searcher_id, b->searcher_id);
}

/* Order the results FIRST and SECOND by key, with the most recent version of
   each first.  */
static int
compare_results (const void *first, const void *second)
{
  const struct sp_result *a = first, *b = second;
  const double sort_keys[][2] = { { b->discarded, a->discarded },
                                  { b->n_trials, a->n_trials },
                                  { a->gain.mean, b->gain.mean },
                                  { a->gain.variance, b->gain.variance } };
  int order = compare_keys (a, b);

  for (int i = 0; order == 0 && i < SP_LENGTH (sort_keys); i++)
    order = SP_COMPARE (sort_keys[i][0], sort_keys[i][1]);
  return order;
}

void
sp_canonicalize_results (struct sp_results *results)
{
  struct sp_results old = *results;

  if (old.n_results == 0)
    return;
  qsort (old.results, old.n_results, sizeof *old.results, compare_results);
  *results = (struct sp_results){};
  for (int i = 0; i < old.n_results; i++)
    if (i > 0
        && compare_keys (&old.results[i],
                         &results->results[results->n_results - 1])
               == 0)
      sp_identity_free (&old.results[i].entry.identity);
    else
      *SP_APPEND (results->results, results->n_results) = old.results[i];
  free (old.results);
}

/* Convert VALUE from millionths into *NUMBER.  Return true if it is an integer
   and *NUMBER lies between MIN_VALUE and 10.  */
static bool
get_fixed_point (const json_t *value, double min_value, double *number)
{
  *number = (double)json_integer_value (value) * fixed_point_unit;
  return json_is_integer (value) && *number >= min_value && *number <= 10;
}

static bool
get_count (const json_t *object, const char *key, int *count)
{
  const json_t *value = json_object_get (object, key);

  *count = (int)json_integer_value (value);
  return json_is_integer (value) && *count >= 0
         && *count == json_integer_value (value);
}

static bool
get_measurements (struct sp_result *result, const json_t *object)
{
  const json_t *gain_offsets = json_object_get (object, "behaviours");
  double error = 0;
  bool ok = get_fixed_point (json_object_get (object, "gain"), -10,
                             &result->gain.mean)
            && get_fixed_point (json_object_get (object, "error"),
                                fixed_point_unit, &error);

  result->gain.variance = error * error;
  result->n_invocations
      = (int)SP_MIN (json_array_size (gain_offsets), SP_MAX_INVOCATIONS);
  for (int i = 0; i < result->n_invocations; i++)
    ok &= get_fixed_point (json_array_get (gain_offsets, i), -10,
                           &result->gain_offsets[i]);
  return ok;
}

static bool
add_result (struct sp_tuning_entry entry, const json_t *object, void *context,
            struct sp_error *error)
{
  struct sp_results *results = context;
  struct sp_result result
      = { .entry = entry,
          .discarded = json_is_true (json_object_get (object, "discarded")) };

  if (get_count (object, "searcher", &result.searcher_id)
      && get_count (object, "trials", &result.n_trials)
      && get_fixed_point (json_object_get (object, "share"), 0,
                          &result.time_fraction)
      && (result.n_trials == 0 || get_measurements (&result, object)))
    {
      *SP_APPEND (results->results, results->n_results) = result;
      return true;
    }
  sp_identity_free (&result.entry.identity);
  return sp_set_error (error, "a number is missing or out of range");
}

static bool
read_file (const struct sp_file *file, void *context, struct sp_error *error)
{
  return sp_read_tuning_entries (file, results_format, add_result, context,
                                 error);
}

bool
sp_read_results (struct sp_results *results, const char *path,
                 struct sp_error *error)
{
  struct sp_results added = {};
  bool ok = sp_read_file (path, read_file, &added, error);

  for (int i = 0; i < added.n_results; i++)
    if (ok)
      *SP_APPEND (results->results, results->n_results) = added.results[i];
    else
      sp_identity_free (&added.results[i].entry.identity);
  free (added.results);
  return ok;
}

static json_t *
fixed_point_to_json (double number)
{
  return json_integer (
      llround (SP_CLAMP (number, -9.0, 9.0) / fixed_point_unit));
}

static json_t *
result_to_json (const struct sp_result *result)
{
  json_t *object = sp_tuning_entry_to_json (&result->entry),
         *gain_offsets = json_array ();

  for (int i = 0; i < result->n_invocations; i++)
    json_array_append_new (gain_offsets,
                           fixed_point_to_json (result->gain_offsets[i]));
  json_object_update_new (
      object, json_pack ("{s:i, s:o, s:i}", "searcher", result->searcher_id,
                         "share", fixed_point_to_json (result->time_fraction),
                         "trials", result->n_trials));
  if (result->n_trials > 0)
    json_object_update_new (
        object,
        json_pack ("{s:o, s:o, s:O}", "gain",
                   fixed_point_to_json (result->gain.mean), "error",
                   fixed_point_to_json (SP_MAX (sqrt (result->gain.variance),
                                                fixed_point_unit)),
                   "behaviours", gain_offsets));
  if (result->discarded)
    json_object_set_new (object, "discarded", json_true ());
  json_decref (gain_offsets);
  return object;
}

static void
write_results (FILE *stream, const void *context)
{
  const struct sp_results *results = context;

  sp_write_line (stream, sp_new_header (results_format));
  for (int i = 0; i < results->n_results; i++)
    sp_write_line (stream, result_to_json (&results->results[i]));
}

bool
sp_write_results (struct sp_results *results, const char *path,
                  struct sp_error *error)
{
  sp_canonicalize_results (results);
  return sp_replace_file (path, write_results, results, error);
}
