/* Merging and lookup of records.  Merging sorts the records and combines
   adjacent ones, breaking every tie by content, so that it is commutative and
   associative.  Lookup is a binary search for the exact identity, followed by
   a search of the name index for the best approximate match.  */

#include "profile/profile.h"

#include "ir/function-profile.h"
#include "profile/compact/restore.h"
#include "profile/test-counts.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

void
sp_profile_add (struct sp_profile *profile, struct sp_record record)
{
  *SP_APPEND (profile->records, profile->n_records) = record;
}

/* Compare records by identity and CFG, ignoring unit keys.  A corrupt file can
   have two CFGs for one identity; both are kept, since only a compilation can
   determine which is right.  */
static int
compare_functions (const struct sp_record *a, const struct sp_record *b)
{
  int order = sp_identity_compare (&a->identity, &b->identity);

  if (order == 0)
    order = SP_COMPARE (a->cfg.n_blocks, b->cfg.n_blocks);
  if (order == 0)
    order = SP_COMPARE (a->cfg.n_edges, b->cfg.n_edges);
  return order ? order
               : memcmp (a->cfg.edges, b->cfg.edges,
                         a->cfg.n_edges * sizeof *a->cfg.edges);
}

static int
compare_records (const void *first, const void *second)
{
  const struct sp_record *a = first, *b = second;
  int order = compare_functions (a, b);

  if (order == 0)
    order = SP_COMPARE (a->identity.unit_key, b->identity.unit_key);
  if (order == 0)
    order = SP_COMPARE (a->from_tests, b->from_tests);
  return order ? order : SP_COMPARE (a->source, b->source);
}

/* Compare two records with the same CFG and source by everything but their
   counts.  Copies of an inline function can differ in their file names and in
   GCC's guesses, and a merge must choose among them deterministically.  */
static int
compare_metadata (const struct sp_record *a, const struct sp_record *b)
{
  int order
      = SP_COMPARE (sp_has_block_hashes_p (b), sp_has_block_hashes_p (a));

  if (order == 0)
    order = SP_COMPARE (a->short_hashes, b->short_hashes);
  if (order == 0)
    order = sp_compare_callees (a, b);
  if (order == 0)
    order = SP_COMPARE (a->n_files, b->n_files);
  for (int i = 0; order == 0 && i < a->n_files; i++)
    order = strcmp (a->files[i], b->files[i]);
  if (order == 0)
    order = memcmp (a->blocks, b->blocks, a->cfg.n_blocks * sizeof *a->blocks);
  for (int e = 0; order == 0 && e < a->cfg.n_edges; e++)
    {
      order = SP_COMPARE (a->edges[e].guess, b->edges[e].guess);
      if (order == 0 && a->source != SP_SOURCE_COUNTED)
        order = SP_COMPARE (a->edges[e].weight, b->edges[e].weight);
    }
  return order;
}

/* Merge OTHER into KEPT.  They have the same identity and CFG, and OTHER's
   source is not better than KEPT's.  The contents of the two may be
   swapped.  */
static bool
merge_records (struct sp_record *kept, struct sp_record *other,
               struct sp_error *error)
{
  kept->zero_count_line_hash = other->zero_count_line_hash
      = kept->zero_count_line_hash ? kept->zero_count_line_hash
                                   : other->zero_count_line_hash;
  if (other->source != kept->source)
    return true;
  if (compare_metadata (other, kept) < 0)
    {
      struct sp_record first = *other;
      *other = *kept;
      *kept = first;
    }
  sp_discard_compact_line (kept);
  for (int i = 0; i < other->n_values; i++)
    *SP_APPEND (kept->values, kept->n_values) = other->values[i];
  for (int i = 0; i < other->n_targets; i++)
    sp_add_target (kept, other->targets[i]);
  sp_copy_contexts (kept, other);
  if (kept->source == SP_SOURCE_COUNTED)
    for (int e = 0; e < kept->cfg.n_edges; e++)
      if (!sp_add_count (&kept->edges[e].weight, other->edges[e].weight, 1,
                         error))
        return false;
  return sp_add_count (&kept->tests.runs, other->tests.runs, 1, error)
         && sp_add_count (&kept->tests.max_count, other->tests.max_count, 1,
                          error)
         && sp_add_phases (kept, other->phases, error);
}

/* Sort RECORD's value counts, and sum the counts of equal values.  */
static bool
canonicalize_values (struct sp_record *record, struct sp_error *error)
{
  struct sp_value_count *values = record->values;
  int n_kept = 1;

  if (record->n_values == 0)
    return true;
  qsort (values, record->n_values, sizeof *values, sp_compare_values);
  for (int i = 1; i < record->n_values; i++)
    if (sp_compare_values (&values[n_kept - 1], &values[i]) != 0)
      values[n_kept++] = values[i];
    else if (!sp_add_count (&values[n_kept - 1].count, values[i].count, 1,
                            error))
      return false;
  record->n_values = n_kept;
  return true;
}

static int
compare_index_entries (const void *first, const void *second)
{
  const struct sp_index_entry *a = first, *b = second;
  int order = SP_COMPARE (a->key, b->key);

  return order ? order : SP_COMPARE (a->record, b->record);
}

static void
build_name_index (struct sp_profile *profile)
{
  free (profile->name_index);
  profile->name_index = SP_NEW (struct sp_index_entry, profile->n_canonical);
  for (int i = 0; i < profile->n_canonical; i++)
    profile->name_index[i] = (struct sp_index_entry){
      sp_hash_name_and_file (&profile->records[i].identity), i
    };
  qsort (profile->name_index, profile->n_canonical,
         sizeof *profile->name_index, compare_index_entries);
}

/* Give each record of the sorted PROFILE that lacks a unit key the key of the
   other records of its function, if they agree on one.  Return whether any
   record has changed.  */
static bool
infer_unit_keys (struct sp_profile *profile)
{
  struct sp_record *records = profile->records;
  bool changed = false;

  for (int first = 0, end; first < profile->n_records; first = end)
    {
      int first_keyed = first;

      for (end = first;
           end < profile->n_records
           && compare_functions (&records[first], &records[end]) == 0;
           end++)
        first_keyed += records[end].identity.unit_key == 0;

      uint64_t key = records[end - 1].identity.unit_key;
      if (key != 0 && records[first_keyed].identity.unit_key == key)
        for (int i = first; i < first_keyed; i++)
          {
            records[i].identity.unit_key = key;
            changed = true;
          }
    }
  return changed;
}

bool
sp_profile_canonicalize (struct sp_profile *profile, struct sp_error *error)
{
  return sp_profile_deduplicate (profile, error)
         && (!sp_restore_compact_records (profile, profile)
             || sp_profile_deduplicate (profile, error))
         && (!infer_unit_keys (profile)
             || sp_profile_deduplicate (profile, error));
}

bool
sp_profile_deduplicate (struct sp_profile *profile, struct sp_error *error)
{
  struct sp_record *records = profile->records;
  int n_kept = 1;
  bool ok = true;

  if (profile->n_records == 0)
    return true;
  qsort (records, profile->n_records, sizeof *records, compare_records);
  for (int i = 1; i < profile->n_records; i++)
    {
      struct sp_record *last = &records[n_kept - 1];
      if (compare_functions (last, &records[i]) == 0
          && last->identity.unit_key == records[i].identity.unit_key
          && last->from_tests == records[i].from_tests)
        {
          ok = ok && merge_records (last, &records[i], error);
          sp_record_free (&records[i]);
        }
      else
        records[n_kept++] = records[i];
    }
  profile->n_records = profile->n_canonical = n_kept;
  build_name_index (profile);
  for (int i = 0; ok && i < n_kept; i++)
    ok = canonicalize_values (&records[i], error)
         && sp_canonicalize_targets (&records[i], error)
         && sp_canonicalize_contexts (&records[i], error);
  return ok;
}

/* If any count of PROFILE is wide, scale all of them down by the same power of
   two.  */
static void
narrow_counts (struct sp_profile *profile)
{
  int64_t *totals[]
      = { &profile->runs, &profile->max_count, &profile->total_count,
          &profile->test_runs, &profile->test_max_count };
  int64_t *count;
  int bits = 0;

  for (int i = 0; i < SP_LENGTH (totals); i++)
    bits = SP_MAX (bits, sp_count_excess_bits (*totals[i]));
  for (int r = 0; r < profile->n_records; r++)
    for (int i = 0; (count = sp_get_nth_count (&profile->records[r], i)); i++)
      bits = SP_MAX (bits, sp_count_excess_bits (*count));
  if (bits == 0)
    return;

  for (int i = 0; i < SP_LENGTH (totals); i++)
    *totals[i] = sp_shift_count (*totals[i], bits);
  for (int r = 0; r < profile->n_records; r++)
    for (int i = 0; (count = sp_get_nth_count (&profile->records[r], i)); i++)
      *count = sp_shift_count (*count, bits);
}

bool
sp_profile_prepare (struct sp_profile *profile, struct sp_error *error)
{
  if (!sp_add_count (&profile->runs, profile->gcov_runs, 1, error)
      || !sp_add_count (&profile->max_count, profile->gcov_max_count, 1,
                        error))
    return false;
  profile->gcov_runs = profile->gcov_max_count = 0;
  narrow_counts (profile);
  return sp_prepare_test_records (profile, error);
}

void
sp_profile_free (struct sp_profile *profile)
{
  for (int i = 0; i < profile->n_records; i++)
    sp_record_free (&profile->records[i]);
  free (profile->records);
  free (profile->name_index);
  free (profile->function_order.keys);
  free (profile->cycle_members.keys);
  *profile = (struct sp_profile){};
}

/* Return the index of the first record of PROFILE that does not sort before
   NAME and UNIT.  */
static int
find_lower_bound (const struct sp_profile *profile, const char *name,
                  const char *unit)
{
  int low = 0, high = profile->n_records;

  while (low < high)
    {
      int middle = low + (high - low) / 2;
      const struct sp_identity *identity = &profile->records[middle].identity;
      int order = strcmp (identity->name, name);

      if ((order ? order : strcmp (identity->unit, unit)) < 0)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

struct sp_record *
sp_find_records_by_name (const struct sp_profile *profile, const char *name,
                         int *n_records)
{
  int first = find_lower_bound (profile, name, ""), end = first;

  while (end < profile->n_records
         && strcmp (profile->records[end].identity.name, name) == 0)
    end++;
  *n_records = end - first;
  return end > first ? &profile->records[first] : nullptr;
}

const struct sp_index_entry *
sp_find_index_entries (const struct sp_profile *profile,
                       const struct sp_identity *identity, int *n_records)
{
  const struct sp_index_entry *entries = profile->name_index;
  uint64_t key = sp_hash_name_and_file (identity);
  int first = 0, end = profile->n_canonical;

  while (first < end)
    {
      int middle = first + (end - first) / 2;

      if (entries[middle].key < key)
        first = middle + 1;
      else
        end = middle;
    }
  while (end < profile->n_canonical && entries[end].key == key)
    end++;
  *n_records = end - first;
  return end > first ? &entries[first] : nullptr;
}

bool
sp_has_zero_count_line_p (const struct sp_profile *profile, const char *name,
                          const char *unit, uint64_t line_hash)
{
  const struct sp_profile sorted
      = { .records = profile->records, .n_records = profile->n_canonical };

  for (int i = find_lower_bound (&sorted, name, unit); i < sorted.n_records;
       i++)
    {
      const struct sp_record *record = &sorted.records[i];

      if (strcmp (record->identity.name, name) != 0
          || strcmp (record->identity.unit, unit) != 0)
        break;
      if (record->zero_count_line_hash == line_hash)
        return true;
    }
  return false;
}

/* Return the record of PROFILE with exactly IDENTITY and CFG, or null.  */
static struct sp_record *
find_identical (const struct sp_profile *profile,
                const struct sp_identity *identity, const struct sp_cfg *cfg)
{
  for (int i = find_lower_bound (profile, identity->name, identity->unit);
       i < profile->n_records; i++)
    {
      struct sp_record *record = &profile->records[i];
      int order = sp_identity_compare (&record->identity, identity);

      if (order > 0)
        break;
      if (order == 0 && record->identity.unit_key == identity->unit_key
          && sp_cfg_equal_p (&record->cfg, cfg))
        return record;
    }
  return nullptr;
}

struct sp_record *
sp_profile_find (const struct sp_profile *profile,
                 const struct sp_identity *identity, const struct sp_cfg *cfg,
                 bool *stale)
{
  struct sp_record *best = find_identical (profile, identity, cfg);
  int n_entries = 0, best_score = 0;
  const struct sp_index_entry *entries
      = best ? nullptr : sp_find_index_entries (profile, identity, &n_entries);
  bool unit_matched = false;

  for (int i = 0; i < n_entries; i++)
    {
      struct sp_record *record = &profile->records[entries[i].record];
      int rank = sp_rank_unit_match (&record->identity, identity);

      unit_matched |= rank > 0;
      if (rank == 0 || !sp_hashes_match_p (record->identity.cfg, identity->cfg)
          || !(sp_has_placeholder_cfg_p (record)
               || sp_cfg_equal_p (&record->cfg, cfg)))
        continue;

      /* An equal code hash takes precedence over a better unit match, and that
         over having executed: linkers discard all but one copy of an inline
         function.  */
      int score = sp_hashes_match_p (record->identity.code, identity->code) * 4
                      * SP_MAX_UNIT_RANK
                  + 4 * rank
                  + 2 * (strcmp (record->identity.unit, identity->unit) == 0)
                  + sp_record_executed_p (record);
      if (score > best_score)
        {
          best = record;
          best_score = score;
        }
    }
  if (best && sp_has_placeholder_cfg_p (best))
    sp_replace_placeholder_cfg (best, cfg);
  if (stale)
    *stale = unit_matched && !best;
  return best;
}

int64_t
sp_get_hot_edge_fraction (const struct sp_profile *profile)
{
  double threshold = sp_get_hot_threshold (profile->max_count);
  int64_t n_edges = 0, n_hot_edges = 0;

  for (int i = 0; i < profile->n_records; i++)
    for (int e = 0; e < profile->records[i].cfg.n_edges; e++)
      {
        n_edges++;
        n_hot_edges
            += (double)profile->records[i].edges[e].weight >= threshold;
      }

  return n_hot_edges * SP_PROB_BASE / SP_MAX (n_edges, 1);
}

void
sp_sum_edges (struct sp_profile *profile)
{
  for (int i = 0; i < profile->n_records; i++)
    for (int e = 0; e < profile->records[i].cfg.n_edges; e++)
      {
        profile->n_edges++;
        profile->total_count
            += SP_MIN (profile->records[i].edges[e].weight,
                       SP_MIN_WIDE_COUNT - 1 - profile->total_count);
      }
}
