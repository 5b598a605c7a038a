/* A profile in memory: a set of function records, with merging and lookup.  A
   profile is "canonical" after sp_profile_canonicalize.  */

#ifndef SP_PROFILE_PROFILE_H
#define SP_PROFILE_PROFILE_H

#include "profile/counts.h"
#include "profile/order/cycles.h"
#include "profile/order/function-order.h"
#include "profile/record.h"

/* An entry of the name index: the sp_hash_name_and_file of a record, and its
   index.  Thousands of units may each have a static function with the same
   name, so a search by name alone is too slow.  */
struct sp_index_entry
{
  uint64_t key;
  int record;
};

struct sp_profile
{
  int64_t runs;      /* The number of processes counted.  */
  int64_t max_count; /* The sum of each workload's maximum count.  */

  /* The sum of all edge counts of the workloads, and the maximum number of
     edges in one of their recordings.  */
  int64_t total_count, n_edges;

  /* The processes among RUNS that were tests, and MAX_COUNT for them.  */
  int64_t test_runs, test_max_count;

  /* The fraction of the program's edges that are hot, out of SP_PROB_BASE: the
     maximum over the recordings of workloads, or 0 if there is none.  */
  int64_t hot_fraction;

  /* RUNS and MAX_COUNT for counts that came from GCC's .gcda files.  Each unit
     of a program repeats them, so a merge takes the maximum.  */
  int64_t gcov_runs, gcov_max_count;

  bool rounded; /* Some counts come from a compact profile.  */

  /* Those of the files that were read.  A writer computes new ones.  */
  struct sp_function_order function_order;
  struct sp_cycle_members cycle_members;

  /* In a canonical profile: sorted, with one record for each identity, and
     possibly one test record after it.  */
  struct sp_record *records;
  int n_records;
  int n_canonical;                   /* The length of the sorted prefix.  */
  struct sp_index_entry *name_index; /* For that prefix; sorted by key.  */
};

/* Move RECORD into PROFILE.  */
void sp_profile_add (struct sp_profile *profile, struct sp_record record);

/* Sort PROFILE and merge the records of each function.  Counts are summed, and
   take precedence over probabilities.  Test records are merged only with each
   other.  The result does not depend on the order in which the records were
   added.  */
bool sp_profile_canonicalize (struct sp_profile *profile,
                              struct sp_error *error);

/* Like sp_profile_canonicalize, while more records may still be added.  A
   record without a unit key is not merged with keyed ones, since it is not yet
   known whether only one unit has its function.  */
bool sp_profile_deduplicate (struct sp_profile *profile,
                             struct sp_error *error);

/* Prepare the canonical PROFILE for use rather than for merging: add the gcov
   totals to its own; if any count is wide, scale all counts down by the same
   power of two; and call sp_prepare_test_records.  */
bool sp_profile_prepare (struct sp_profile *profile, struct sp_error *error);

void sp_profile_free (struct sp_profile *profile);

/* Return the fraction of the edges that are hot, out of SP_PROB_BASE, in
   PROFILE, which is one recording of a workload.  */
int64_t sp_get_hot_edge_fraction (const struct sp_profile *profile);

/* Set TOTAL_COUNT and N_EDGES of PROFILE, which is one recording of a
   workload.  The total saturates below the wide counts.  */
void sp_sum_edges (struct sp_profile *profile);

/* Return the first record of the canonical PROFILE for a function called NAME,
   or null.  Set *N_RECORDS to the number of such records, which are
   adjacent.  */
struct sp_record *sp_find_records_by_name (const struct sp_profile *profile,
                                           const char *name, int *n_records);

/* Likewise, return the index entries of the records with the function name and
   the unit's base name in IDENTITY.  */
const struct sp_index_entry *
sp_find_index_entries (const struct sp_profile *profile,
                       const struct sp_identity *identity, int *n_records);

/* Return true if the sorted prefix of PROFILE has a record of NAME and UNIT
   whose zero_count_line_hash is LINE_HASH.  */
bool sp_has_zero_count_line_p (const struct sp_profile *profile,
                               const char *name, const char *unit,
                               uint64_t line_hash);

/* Return the record of the canonical PROFILE that best matches the function
   with IDENTITY and CFG, or null.  If STALE is not null, set *STALE to true if
   there is no match but PROFILE has the function with another CFG.  If the
   match has a placeholder CFG, it gets a copy of CFG.  */
struct sp_record *sp_profile_find (const struct sp_profile *profile,
                                   const struct sp_identity *identity,
                                   const struct sp_cfg *cfg, bool *stale);

#endif
