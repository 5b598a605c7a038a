/* Precedence between the records of a workload and those of a test suite, and
   the scale of the latter.

   In a file, the counts of a test record are weighted by process, and only
   their ratios are meaningful.  The record's `tests.max_count' has the scale:
   the effective executions of its most frequent edge.  Both are sums over
   processes, so merging remains exact addition.  */

#include "profile/test-counts.h"

#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

/* The value of a record as evidence about its function, in increasing
   order.  */
enum precedence
{
  PRECEDENCE_PROBABILITIES,
  PRECEDENCE_MISSED_BY_TESTS,
  PRECEDENCE_MISSED_BY_WORKLOAD,
  PRECEDENCE_TESTS,
  PRECEDENCE_WORKLOAD
};

static enum precedence
get_precedence (const struct sp_record *record)
{
  if (record->source != SP_SOURCE_COUNTED)
    return PRECEDENCE_PROBABILITIES;
  if (record->from_tests)
    return sp_record_executed_p (record) ? PRECEDENCE_TESTS
                                         : PRECEDENCE_MISSED_BY_TESTS;
  return sp_record_executed_p (record) ? PRECEDENCE_WORKLOAD
                                       : PRECEDENCE_MISSED_BY_WORKLOAD;
}

/* Return true if A and B identify versions of the same function.  */
static bool
same_function_p (const struct sp_identity *a, const struct sp_identity *b)
{
  return (a->unit_key == b->unit_key || !a->unit_key || !b->unit_key)
         && strcmp (a->name, b->name) == 0
         && sp_get_unit_similarity (a->unit, b->unit) > 0;
}

/* Compare test record INDEX of PROFILE with each other kind of record of its
   function, and set the element of SUPERSEDED for the one with the lower
   precedence.  */
static void
mark_superseded_records (struct sp_profile *profile, int index,
                         bool *superseded)
{
  struct sp_record *record = &profile->records[index];
  int n_entries;
  const struct sp_index_entry *entries
      = sp_find_index_entries (profile, &record->identity, &n_entries);

  for (int i = 0; i < n_entries; i++)
    {
      const struct sp_record *other = &profile->records[entries[i].record];

      if (other->from_tests
          || !same_function_p (&record->identity, &other->identity))
        continue;

      enum precedence precedence = get_precedence (other);
      superseded[precedence > get_precedence (record) ? index
                                                      : entries[i].record]
          = true;
      record->tests.missed_by_workload
          |= precedence == PRECEDENCE_MISSED_BY_WORKLOAD;
    }
}

/* Scale the counts of the test RECORD so that the largest edge count is its
   `tests.max_count'.  A function that executed keeps a nonzero entry
   count.  */
static void
convert_to_executions (struct sp_record *record)
{
  int64_t max_weight = sp_get_max_edge_weight (record);

  if (max_weight == 0)
    return;
  sp_scale_counts (record,
                   (double)record->tests.max_count / (double)max_weight);
  record->edges[0].weight = SP_MAX (record->edges[0].weight, 1);
}

bool
sp_prepare_test_records (struct sp_profile *profile, struct sp_error *error)
{
  bool *superseded = SP_NEW (bool, profile->n_records);
  int n_kept = 0;

  for (int i = 0; i < profile->n_records; i++)
    if (profile->records[i].from_tests)
      mark_superseded_records (profile, i, superseded);
  for (int i = 0; i < profile->n_records; i++)
    {
      struct sp_record *record = &profile->records[i];

      if (superseded[i])
        sp_record_free (record);
      else
        {
          if (record->from_tests)
            convert_to_executions (record);
          profile->records[n_kept++] = *record;
        }
    }
  free (superseded);
  if (n_kept == profile->n_records)
    return true;
  profile->n_records = n_kept;
  return sp_profile_deduplicate (profile, error);
}
