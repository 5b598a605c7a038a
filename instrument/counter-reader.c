/* The conversion of a directory of raw counters into a profile.
   shard-reader.c sums the shards, or test-suite/accounting.c those of a test
   suite. This file then reconstructs each function's counts from those sums.
 */

#include "instrument/counter-reader.h"

#include "instrument/count-reconstruction.h"
#include "instrument/runtime/runtime.h"
#include "instrument/shard-reader.h"
#include "instrument/test-suite/accounting.h"
#include "support/memory.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A smaller inconsistency among counts is not reported, because interrupted
   calls explain it.  */
static const int64_t min_reported_inconsistency = 1000;

/* Training that makes more of a program hot is far from thin, and its profile
   gets the default `hot_fraction'.  */
static const int64_t max_stored_hot_fraction = SP_PROB_BASE / 10;

/* Return true if NAME has the form MODULE-NUMBER followed by SUFFIX.  */
static bool
module_file_p (const char *name, const char *suffix)
{
  const char *dot = strrchr (name, '.');

  return dot && strcmp (dot, suffix) == 0 && strchr (name, '-');
}

/* Read the entry NAME of READER's directory if it is a shard, and report it if
   it is the marker of an uncounted process.  */
static void
read_directory_entry (struct sp_counter_reader *reader, char *name)
{
  struct sp_error loss;

  if (module_file_p (name, SP_LOST_SUFFIX))
    {
      sp_set_error (&loss, "a process could not write its counters to %s: %s",
                    reader->directory,
                    strerror (atoi (strchr (name, '-') + 1)));
      reader->report_loss (&loss);
    }
  else if (module_file_p (name, SP_SHARD_SUFFIX) && reader->from_tests)
    sp_read_shared_test_shard (reader, name);
  else if (module_file_p (name, SP_SHARD_SUFFIX))
    sp_read_shard_file (reader, name);
}

static bool
read_directory (struct sp_counter_reader *reader, struct sp_error *error)
{
  struct dirent **entries;
  int n_entries = scandir (reader->directory, &entries, nullptr, alphasort);

  if (n_entries < 0)
    return sp_set_error (error, "cannot read the directory %s: %m",
                         reader->directory);
  for (int i = 0; i < n_entries; i++)
    {
      read_directory_entry (reader, entries[i]->d_name);
      free (entries[i]);
    }
  free (entries);
  return true;
}

/* Set the counts of the record of function INDEX in UNIT.  Return their
   inconsistency.  */
static int64_t
finish_record (struct sp_counted_unit *unit, int index)
{
  struct sp_function_metadata *function = &unit->metadata.functions[index];
  const int64_t *totals = unit->totals + function->first_counter;

  if (unit->test_totals)
    return sp_finish_test_record (function, &unit->test_totals[index]);
  sp_add_value_counters (&function->record, &function->probes, totals);
  return sp_reconstruct_counts (&function->record, &function->probes, totals);
}

/* Complete the records of UNIT, and move them into PROFILE.  Return the
   largest count.  */
static int64_t
add_unit_to_profile (struct sp_counter_reader *reader,
                     struct sp_profile *profile, struct sp_counted_unit *unit)
{
  int64_t max_count = 0;

  if (!unit->totals)
    return 0;
  for (int i = 0; i < unit->metadata.n_functions; i++)
    {
      struct sp_record *record = &unit->metadata.functions[i].record;
      int64_t inconsistency = finish_record (unit, i);

      if (inconsistency > reader->max_inconsistency)
        {
          reader->max_inconsistency = inconsistency;
          reader->inconsistent_function = record->identity.name;
        }
      max_count = SP_MAX (max_count, record->tests.max_count);
      sp_profile_add (profile, *record);
      *record = (struct sp_record){};
    }
  for (int64_t i = 0; i < unit->metadata.n_counters; i++)
    max_count = SP_MAX (max_count, unit->totals[i]);
  return max_count;
}

static void
report_inconsistency (const struct sp_counter_reader *reader)
{
  struct sp_error loss;

  if (reader->max_inconsistency < min_reported_inconsistency)
    return;
  sp_set_error (&loss,
                "counts disagree by up to %" PRId64
                ", in %.200s; if threads run that code, "
                "-fprofile-update=atomic makes them exact",
                reader->max_inconsistency, reader->inconsistent_function);
  reader->report_loss (&loss);
}

/* Return the `hot_fraction' of PROFILE, which is one recording of a
   workload.  */
static int64_t
compute_hot_fraction (const struct sp_profile *profile)
{
  int64_t fraction = sp_get_hot_edge_fraction (profile);

  return fraction < max_stored_hot_fraction ? SP_MAX (fraction, 1)
                                            : SP_PROB_BASE;
}

bool
sp_finish_reading_counters (struct sp_counter_reader *reader,
                            struct sp_profile *profile, struct sp_error *error)
{
  bool ok = read_directory (reader, error);
  int64_t max_count = 0;

  sp_flush_symbolizer (reader);
  for (int i = 0; i < reader->n_units; i++)
    {
      int64_t unit_max_count
          = add_unit_to_profile (reader, profile, reader->units[i]);

      max_count = SP_MAX (max_count, unit_max_count);
    }
  report_inconsistency (reader);
  ok = ok && sp_profile_canonicalize (profile, error);
  profile->runs = reader->n_processes;
  if (reader->from_tests)
    {
      profile->test_runs = profile->runs;
      profile->test_max_count = max_count;
    }
  else
    {
      profile->max_count = max_count;
      sp_sum_edges (profile);
      profile->hot_fraction = compute_hot_fraction (profile);
    }
  return ok;
}
